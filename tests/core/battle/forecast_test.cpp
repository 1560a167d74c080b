#include "core/battle/forecast.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

using battle::Agent;

/// Of mirrored battles, half fought from each side.
double captainsShare(std::string_view rules, Agent against) {
    const auto start = beginFight(printedRules(), mirrored(rules, 16));
    const int runs = 300;
    return (forecast(*start, {Agent::Captain, against}, 1, runs).wins[0] +
            forecast(*start, {against, Agent::Captain}, 2, runs).wins[1]) /
           (2.0 * runs);
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCaptainBeatsRandomAndCharger() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            QCOMPARE_GE(captainsShare(ruleset.name, Agent::Random), 0.9);
            QCOMPARE_GE(captainsShare(ruleset.name, Agent::Charger), 0.65);
        }
    }

    void aThousandBattlesEndAndTheThreadsMakeNoDifference() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            const auto start =
                beginFight(printedRules(), mirrored(ruleset.name, 9, Locale::Strait));
            const battle::BattleForecast one = forecast(*start, {}, 7, 1000);
            QCOMPARE(one.wins[0] + one.wins[1] + one.draws, 1000);
            QVERIFY(one == forecast(*start, {}, 7, 1000, 3));
            QVERIFY(one != forecast(*start, {}, 8, 1000, 2));
        }
    }

    void unitsThatCannotReachEachOtherDraw() {
        for (const battle::Ruleset& ruleset : battle::rulesets()) {
            Arena arena{std::string(ruleset.name)};
            const bool atSea = ruleset.element == Element::Sea;
            const Terrain bar = atSea ? Terrain::Land : Terrain::Water;
            arena.encounter.board = {3,
                                     5,
                                     {{{0, 2}, bar},
                                      {{1, 2}, bar},
                                      {{2, 2}, bar},
                                      {{0, 3}, bar},
                                      {{1, 3}, bar},
                                      {{2, 3}, bar}}};
            arena.place(0, {0, 0}, Arena::south, atSea ? "corvus" : "hoplites").figures = 20;
            arena.place(1, {2, 4}, Arena::north, atSea ? "corvus" : "hoplites").figures = 20;
            const auto start = beginFight(printedRules(), arena.encounter);
            for (const Agent agent : valuesOf<Agent>())
                QCOMPARE(forecast(*start, {agent, agent}, 1, 5).draws, 5);
        }
    }

    void theNarrowsHelpTheGreeks() {
        Encounter salamis = library().battle("salamis");
        const auto greekWins = [&] {
            return forecast(*beginFight(printedRules(), salamis), {}, 1, 400, 2).wins[1];
        };
        const int inTheNarrows = greekWins();
        salamis.board.reset();
        for (Encounter::Side& side : salamis.sides)
            for (Encounter::Unit& unit : side.units) unit.hex.reset();
        QCOMPARE_GT(inTheNarrows, greekWins() * 3 / 2);
    }
};

PERIPLUS_SUITE(ForecastTest)

} // namespace periplus::test

#include "forecast_test.moc"
