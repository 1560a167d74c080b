#include "core/campaign/court/happenings.h"
#include "core/campaign/court/nomads.h"
#include "core/campaign/court/omens.h"
#include "core/campaign/court/raiders.h"
#include "core/campaign/court/succession.h"
#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "tests/support/rig.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

/// The forest borders on Red alone, who has ten units.
struct Frontier : Marchland {
    static constexpr KingdomId newcomers{4};

    Frontier() : Marchland(Season::Winter) {
        holding(road(3)).kingdom = red;
        army(red, home, 10);
    }
    void attack(Suit suit, const std::vector<int>& faces) {
        run(faces, [&](const Turn& turn) { attackFrom(turn, road(2), suit); });
    }
    void suffer(Happening happening, const std::vector<int>& faces = {}) {
        run(faces, [&](const Turn& turn) { befall(turn, red, happening); });
    }
    int& bank() { return state.kingdoms[red].bank; }
};

} // namespace

class ChanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sixCardsInFiftyFourAreAnEvent() {
        int events = 0;
        for (int face = 1; face <= PlayingCard::deckWithJokers; ++face)
            events += int{isOmen({face})};
        QCOMPARE(events, 6);
    }

    void theNinthWinterDrawsOneTwoOrFourCardsAndDicesTheYear() {
        Frontier rig;
        rig.state.kingdoms[Rig::blue].realm = Realm::Kingdom;
        rig.state.kingdoms[Rig::green].realm = Realm::Empire;
        rig.state.status().years = 8;
        rig.run({}, readOmens);
        rig.state.status().years = 9;
        rig.run({Marchland::card("joker"), 3, 2, 3, 2, 3, 4, 5, Marchland::card("9D"), 10},
                readOmens);
        QCOMPARE(rig.state.omens.size(), 2);
        QCOMPARE(rig.state.omens.begin()[0].year, 13);
        QCOMPARE(rig.state.omens.begin()[1].year, 20);
        rig.state.status().years = 12;
        rig.run({8}, readOmens);
        rig.run({}, fulfilOmens);
        rig.state.status().years = 13;
        rig.run({4, 5}, fulfilOmens);
        QCOMPARE(rig.bank(), 9);
    }

    void disastersStrikeAsTheTableSays() {
        Frontier rig;
        rig.fleet(Rig::red, Rig::home, 20);
        rig.suffer(Happening::Harvest, {2});
        rig.suffer(Happening::Pirates, {5});
        QCOMPARE(rig.bank(), 0);
        QCOMPARE(rig.shipsOf(Rig::red), 17);
        rig.suffer(Happening::Earthquake, {4});
        QCOMPARE(rig.shipsOf(Rig::red), 13);
        rig.suffer(Happening::Plague);
        rig.suffer(Happening::Famine);
        QCOMPARE(rig.holding(Marchland::road(0)).blight, 4);
        QCOMPARE(rig.holding(Marchland::road(1)).blight, 2);
    }

    void aMarriageMendsARelationAndAGreatLeaderIsExceptional() {
        Frontier rig;
        rig.suffer(Happening::Marriage);
        QCOMPARE(scoreOf(rig.state, Rig::red, Rig::blue), 5);
        rig.run({3, 1, 1, 1}, [](const Turn& turn) {
            diceLeader(turn, Rig::red, Office::Politician, RollKind::GreatLeader);
            turn.tell({.kind = ChanceEvent::GreatLeader});
        });
        QCOMPARE(rig.state.leaders.begin()->score, 23);
    }

    void theFarthestTribansSecede() {
        Frontier rig;
        rig.suffer(Happening::CivilWar);
        QVERIFY(ownerOf(rig.state, Marchland::road(3)) == Frontier::newcomers);
        QVERIFY(ownerOf(rig.state, Marchland::road(0)) == Rig::red);
        QVERIFY(atWar(rig.state, Rig::red, Frontier::newcomers));
    }

    void aDiamondIsARaid() {
        Frontier rig;
        rig.attack(Suit::Diamonds, {4});
        QCOMPARE(rig.unitsOf(Rig::red), 6);
    }

    void theVictimIsDicedAmongTheNeighbours() {
        Marchland rig(Season::Winter);
        rig.army(Rig::blue, Rig::foe, 9);
        rig.run({2, 5},
                [](const Turn& turn) { attackFrom(turn, Marchland::road(2), Suit::Diamonds); });
        QCOMPARE(rig.unitsOf(Rig::blue), 4);
    }

    void nomadsTurnRightOnOneAndLeftOnThree() {
        for (const auto& [face, degrees] : {std::pair(1, 60), {3, -60}}) {
            Frontier rig;
            rig.attack(Suit::Hearts, {4, 1, 1});
            const int heading = rig.state.kingdoms[Frontier::newcomers].heading;
            rig.run({face}, moveNomads);
            QCOMPARE((rig.state.kingdoms[Frontier::newcomers].heading - heading - degrees) % 360,
                     0);
        }
    }

    void aSpadeIsAnInvasionOfOneOfThreeSizes() {
        for (const auto& [size, face, units] :
             {std::tuple(1, 1, 7), {2, 6, 12}, {3, 1, 12}, {4, 5, 16}, {5, 1, 17}, {6, 6, 22}}) {
            Frontier rig;
            rig.attack(Suit::Spades, {size, face, 1});
            QCOMPARE(rig.unitsOf(Frontier::newcomers), units);
            QVERIFY(atWar(rig.state, Rig::red, Frontier::newcomers));
        }
    }

    void nomadsArePaidOrComeTwentyToATriban() {
        Frontier rig;
        rig.bank() = 10;
        rig.attack(Suit::Hearts, {7});
        QCOMPARE(rig.bank(), 3);
        rig.attack(Suit::Hearts, {4, 4, 6});
        QCOMPARE(rig.unitsOf(Frontier::newcomers), 34);
        const auto head = [&] {
            return *std::ranges::find(rig.state.armies, Frontier::newcomers, &Army::kingdom);
        };
        QCOMPARE(head().units, 20);
        QVERIFY(head().place == Marchland::road(1));
        rig.run({4}, moveNomads);
        rig.run({2}, moveNomads);
        QVERIFY(head().place == Marchland::road(0));
        rig.run({6}, moveNomads);
        QVERIFY(rig.state.kingdoms[Frontier::newcomers].ended);
    }

    void aBorderWarIsFoughtByCardsUntilOneIsBelowItsYears() {
        const auto card = Marchland::card;
        Frontier rig;
        rig.attack(Suit::Clubs, {});
        rig.run({card("KS"), card("9S"), 1, card("3H")}, fightBorderWars);
        QCOMPARE(rig.unitsOf(Rig::red), 7);
        rig.run({card("AS"), card("5S"), 2, card("QH"), 2}, fightBorderWars);
        QCOMPARE(rig.state.tributes.begin()->cards, 2);
        rig.run({card("2S"), card("5S"), 3, card("AH")}, fightBorderWars);
        QCOMPARE(landsOf(rig.state, Rig::red).size(), 3U);
        rig.run({card("2S")}, fightBorderWars);
        QCOMPARE(rig.state.feuds.size(), 0);
    }

    void aStrongerDefenderConquersOnAKing() {
        Frontier rig;
        rig.attack(Suit::Clubs, {});
        rig.run({Marchland::card("9S"), 3, Marchland::card("KH"), 1, 1}, fightBorderWars);
        QVERIFY(ownerOf(rig.state, Marchland::road(2)) == Rig::red);
    }
};

PERIPLUS_SUITE(ChanceTest)

} // namespace periplus::test

#include "chance_test.moc"
