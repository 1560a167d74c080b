#include "core/campaign/court/allies.h"
#include "core/campaign/court/diplomacy.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

/// Red and Blue share a border, and nobody is at war.
struct Neighbours : Marchland {
    explicit Neighbours(int score) : Marchland(Season::Autumn) {
        state.holdings.add({{road(2).value}, blue});
        world.rules.diplomacy.seaReach.value = 0;
        relate(state, green, blue).score = Relation::neutral;
        relation().score = score;
    }
    Relation& relation() { return relate(state, red, blue); }
};

} // namespace

class DiplomacyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFirstScoreIsTheAverageDie() {
        for (int face = 1; face <= 6; ++face) {
            Neighbours rig(3);
            rig.relation().met = false;
            rig.run({face}, drawForPeace);
            QCOMPARE(rig.relation().score, (std::array{2, 3, 3, 4, 4, 5}.at(face - 1)));
        }
    }

    void aSpadeAddsOneAndAHeartTakesOne() {
        for (const auto& [before, card, after] : {std::tuple(4, "2S", 5),
                                                  {4, "2H", 3},
                                                  {4, "2D", 4},
                                                  {4, "2C", 4},
                                                  {0, "KH", 0},
                                                  {6, "AS", 7}}) {
            Neighbours rig(before);
            rig.run({Marchland::card(card)}, drawForPeace);
            QCOMPARE(rig.relation().score, after);
            QCOMPARE(rig.told(CourtEvent::WarDeclared), int{after == 7});
        }
    }

    void aReliablePoliticianActsOnlyAtTheBrink() {
        using Faces = std::vector<int>;
        const int spade = Marchland::card("9S");
        for (const auto& [points, before, faces, after] : {std::tuple(14, 6, Faces{spade}, 7),
                                                           {15, 6, {spade, 3}, 6},
                                                           {15, 6, {spade, 4}, 7},
                                                           {19, 4, {spade}, 5},
                                                           {20, 4, {spade, 1}, 4}}) {
            Neighbours rig(before);
            rig.officer(Rig::red, Office::Politician, points);
            rig.state.status().phase = Phase::Orders;
            rig.act(action::Instruct{Rig::red, Rig::blue, Wish::Peace});
            rig.run(faces, drawForPeace);
            QCOMPARE(rig.relation().score, after);
        }
    }

    void aReliablePoliticianCanCauseAWar() {
        Neighbours rig(6);
        rig.officer(Rig::red, Office::Politician, 15);
        rig.act(action::Instruct{Rig::red, Rig::blue, Wish::War});
        rig.run({Marchland::card("9D"), 2}, drawForPeace);
        QVERIFY(atWar(rig.state, Rig::red, Rig::blue) && rig.relation().attacker == Rig::red);
    }

    void aStrongAllyDrawsFiveCardsUnaskedAndAFairOneThree() {
        using Faces = std::vector<int>;
        const int diamond = Marchland::card("2D");
        for (const auto& [score, faces, units] :
             {std::tuple(0, Faces{1, 2, 3, 4, 5, 14, 15, 16, 17, 18}, 5),
              {2, {diamond, 1, 2, 3, 14, 15, 16, 17, 18}, 3}}) {
            Neighbours rig(7);
            relate(rig.state, Rig::red, Rig::green).score = score;
            rig.army(Rig::green, Rig::ally, 6);
            rig.run(faces, callOnAllies);
            QCOMPARE(rig.unitsOf(Rig::red), units);
        }
    }

    void theLoserPaysTributeForFiveYears() {
        Neighbours rig(7);
        rig.relation().campaigns = 1;
        rig.relation().tribansAhead = 1;
        rig.relation().battlesAhead = -3;
        rig.state.kingdoms[Rig::blue].bank = 20;
        rig.run({Marchland::card("5H"), 3}, drawForWars);
        for (int year = 0; year < 7; ++year) rig.run({}, payTribute);
        QCOMPARE(rig.state.kingdoms[Rig::red].bank, 15);
        QCOMPARE(rig.holding(Rig::foe).blight, 10);
    }

    void theDeclarerAttacksFirstAndThenTheStronger() {
        Neighbours rig(6);
        rig.army(Rig::blue, Rig::foe, 9);
        rig.run({}, [](const Turn& turn) { beginWar(turn, Rig::red, Rig::blue); });
        for (const KingdomId attacker : {Rig::red, Rig::blue}) {
            rig.run({}, settleAttackers);
            QVERIFY(rig.relation().attacker == attacker);
        }
    }

    void aGoodAllyHelpsThreeTimesInFourAndAFairOneHalf() {
        for (const auto& [score, cards] : {std::pair(0, 52), {1, 39}, {2, 26}}) {
            int helps = 0;
            for (int face = 1; face <= PlayingCard::deck; ++face)
                helps += int{answersTheCall(score, PlayingCard{face}.suit())};
            QCOMPARE(helps, cards);
        }
    }

    void eachMatchOfValueSendsAUnitForTheYear() {
        Marchland rig(Season::Winter);
        relate(rig.state, Rig::green, Rig::blue).score = Relation::neutral;
        relate(rig.state, Rig::red, Rig::green).score = 1;
        rig.army(Rig::green, Rig::ally, 6);
        std::vector<int> faces;
        for (const char* name : {"2C", "AS", "5S", "9S", "KS", "AH", "2H", "KD", "3H", "4H"})
            faces.push_back(Marchland::card(name));
        rig.run(faces, callOnAllies);
        QCOMPARE(rig.unitsOf(Rig::red), 2);
        QCOMPARE(rig.unitsOf(Rig::green), 4);
        rig.run({}, returnLoans);
        QCOMPARE(rig.unitsOf(Rig::green), 6);
    }
};

PERIPLUS_SUITE(DiplomacyTest)

} // namespace periplus::test

#include "diplomacy_test.moc"
