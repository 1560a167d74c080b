#include "core/campaign/forces.h"
#include "core/game/amendments.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/press/decoding.h"

namespace periplus::test {
namespace {

struct Clerk : Sandbox {
    Game game = begin(scenario("punic", 1));

    int import(const std::string& bytes, const std::string& encoding = {}) {
        return importRoster(game, readRoster(ui::decoded({"navy.csv", bytes}, encoding)));
    }
};

std::string utf16(const QString& text) {
    return "\xFF\xFE" + std::string(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
}

} // namespace

class RostersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWayOfSavingGivesTheSameFleet() {
        Clerk clerk;
        QCOMPARE(clerk.import("kingdom,fleet,class,count,ship\nRome,Flotte "
                              "é,trireme,3,\nRome,Flotte é,bireme,,\"Io, the swift\"\n"),
                 4);
        const Campaign clean = clerk.game.state();
        QCOMPARE(std::prev(clean.fleets.end())->berth, clean.kingdoms[{1}].capital);
        const QString tabs =
            "My navy, of 264 BC\r\n\r\nShip\tCOUNT\tClass\tFleet\tKingdom\r\n\t3\tTriremes\tFlotte "
            "é\trome\r\n\t\t\t\t\r\n Io, the swift \t\tbireme\tFlotte é\tROME";
        for (const std::string& bytes :
             {tabs.toStdString(), utf16(tabs),
              "\uFEFF" + QString(tabs).replace('\t', ';').toStdString()}) {
            clerk.game.undo();
            QCOMPARE(clerk.import(bytes), 4);
            QVERIFY(clerk.game.state().ships.size() == clean.ships.size() &&
                    std::prev(clerk.game.state().ships.end())->name == "Io, the swift");
            QCOMPARE(std::prev(clerk.game.state().fleets.end())->name, std::string("Flotte é"));
        }
        clerk.game.check();
    }

    void otherBytesNeedAnEncoding() {
        Clerk clerk;
        const std::string latin = "kingdom,fleet,class,ship\nRome,New,trireme,Zo\xEB\n";
        VERIFY_HAS(refusalOf([&] { clerk.import(latin); }), "encoding");
        clerk.import(latin, "windows-1252");
        QCOMPARE(std::prev(clerk.game.state().ships.end())->name, std::string("Zoë"));
    }

    void aBadRowIsNamedAndNothingIsImported() {
        Clerk clerk;
        const Campaign before = clerk.game.state();
        const std::string start = "kingdom,fleet,class,count\r\nRome,New,trireme,2\r\n\r\n";
        for (const auto& [row, cause] : {std::pair("Rome,New,canoe,1", "canoe"),
                                         {"Room,New,trireme,1", "Rome"},
                                         {"Rome,New,trireme,2.5", "whole number"},
                                         {"Rome,New,trireme,20000", "20000"},
                                         {"Rome,New,trireme,1,x", "no column"},
                                         {"Rome,\"New,trireme,1", "quotation"}}) {
            const QString message = refusalOf([&, text = start + row] { clerk.import(text); });
            VERIFY_HAS(message, "navy.csv, line 4");
            VERIFY_HAS(message, cause);
        }
        QVERIFY(clerk.open().state() == before);
    }

    void leadersAndArmiesHaveRostersToo() {
        Clerk clerk;
        const int units = strengthOf(clerk.game.state(), {1}).units;
        QCOMPARE(clerk.import("Kingdom;Leader;Land;Age;Remarks\nRome;Fabricius;27,0;41;honest\n"),
                 1);
        QCOMPARE(clerk.import("army,units,kingdom,leader\nThird legion,6,Rome,Fabricius\n"), 1);
        const Campaign& state = clerk.game.state();
        QCOMPARE(strengthOf(state, {1}).units, units + 6);
        QCOMPARE(state.leaders[std::prev(state.armies.end())->leader].landScore, 27);
        clerk.game.check();
    }
};

PERIPLUS_SUITE(RostersTest)

} // namespace periplus::test

#include "rosters_test.moc"
