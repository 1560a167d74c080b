#include "core/chronicle/roll_table.h"
#include "core/formats/action_text.h"
#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

Rulebook withHouseRules(const std::string& text) {
    return readHouseRules({"mine.toml", text}, library().rules());
}

/// Sets `punic` up with one piece of its text changed.
Setup punicWith(const QString& before, const QString& after) {
    const Sandbox sandbox;
    QString text = QString::fromStdString(readFile(dataFolder() / "scenarios" / "punic.toml").text);
    return library().setUp(
        textOf(sandbox.write("mine.toml", text.replace(before, after).toStdString())));
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void houseRulesOverrideOnlyWhatTheyName() {
        const Rulebook rules = withHouseRules("[storm]\nopen_sea = 0\n");
        QCOMPARE(rules.storm.openSea.text(), "0");
        QCOMPARE(rules.storm.rocky.text(), "D6+2");
    }

    void aChangedRollIsNoLongerShownAsTheAuthors() {
        const Rulebook rules = withHouseRules("[storm]\nstrikes = '1-2 of D6'\n");
        QCOMPARE(tableFor(rules, phrases(), {RollKind::Storm}).source, Source::House);
        QCOMPARE(tableFor(rules, phrases(), {RollKind::Shore}).source, Source::Printed);
        for (const RollKind kind : {RollKind::OpenSeaWrecks, RollKind::SeaBattle,
                                    RollKind::Quarters, RollKind::LeaderFate})
            QCOMPARE(tableFor(library().rules(), phrases(), {kind}).source, Source::House);
    }

    void aFileAsWindowsSavesItOrAPlayerTypesItReadsTheSame() {
        const Rulebook rules = withHouseRules(
            "\xEF\xBB\xBF\r\n[Storm]\r\n  Open-Sea = 'd6 + 1'  \r\nseasons = ['SPRING']");
        QCOMPARE(rules.storm.openSea.text(), "D6+1");
        QCOMPARE(rules.storm.seasons, std::vector{Season::Spring});
    }

    void aBadRuleIsNamedWithItsLine() {
        VERIFY_REFUSED(
            withHouseRules("[storm]\n\nrockey = 'D6'"),
            "mine.toml, line 3: unknown key \"storm.rockey\". The nearest is \"storm.rocky\"");
        VERIFY_REFUSED(withHouseRules("[beach]\nships_per_place = 0"),
                       "line 2: beach.ships_per_place must be a whole number from 1");
        VERIFY_REFUSED(withHouseRules("[beach]\nplaces = 1.5"), "whole number");
        VERIFY_REFUSED(withHouseRules("[beach"), "line 1");
        VERIFY_REFUSED(withHouseRules("[sea_battle]\nratios = [1.0, 2.0]"),
                       "has 6 entries, but there are 2 ratios");
        VERIFY_REFUSED(withHouseRules("[sea_battle]\nrows = [['X1']]"), "is not a battle result");
        VERIFY_REFUSED(withHouseRules("[movement]\npoints = 3"), "at least one step");
        VERIFY_REFUSED(withHouseRules("\xFF\xFEx"), "not UTF-8");
        VERIFY_REFUSED(withHouseRules(QString("a.").repeated(100000).toStdString()),
                       "at most 10000 characters");
        VERIFY_REFUSED(readRules({"rules.toml", ""}), "wind is missing");
    }

    void aBrokenScenarioNamesItsFault() {
        VERIFY_REFUSED(punicWith("at = \"Tarentum\"", "at = \"Tarentun\""),
                       "Rome: Tarentine squadron: There is no Triban called \"Tarentun\". Did you "
                       "mean \"Tarentum\"?");
        VERIFY_REFUSED(punicWith("at = \"Tarentum\"", "at = \"Sicca\""), "cannot lie at Sicca");
        VERIFY_REFUSED(punicWith("\"corvus\"", "\"raft\""), "must be river-craft, bireme");
        VERIFY_REFUSED(punicWith("year = -264", "year = 0"), "no year 0");
        VERIFY_REFUSED(punicWith("place = \"Catana\"", "place = \"Roma\""),
                       "Roma has an owner already");
        VERIFY_REFUSED(punicWith("[\"Rome\", \"Syracuse\"]", "[\"Rome\", \"Troy\"]"),
                       "no kingdom called \"Troy\"");
        VERIFY_REFUSED(punicWith("count = 14", "count = 20000"), "At most 20000 ships");
        VERIFY_REFUSED(punicWith("\"central-sea\"", "\"../maps/central-sea\""),
                       "beside the scenario");
        VERIFY_REFUSED(library().setUp("trojan"), "neither a file nor a bundled scenario");
    }

    void aBrokenMapNamesItsFault() {
        const std::string map = scenario("punic", 0).texts.map.text;
        VERIFY_REFUSED(readMap({"m", map.substr(0, 5000)}), "m is not JSON");
        VERIFY_REFUSED(readMap({"m", "{}"}), "not a Periplus map");
        VERIFY_REFUSED(readMap({"m", std::string(100, '[')}), "64 levels");
        VERIFY_REFUSED(readMap({"m", QString::fromStdString(map)
                                         .replace("\"neighbours\":[", "\"neighbours\":[999,")
                                         .toStdString()}),
                       "cannot adjoin Triban 999");
    }

    void actionsTakeNamesInAnyCaseOrIds() {
        const Setup setup = scenario("punic", 0);
        const auto read = [&](const char* text) {
            return writeAction(readAction(text, setup.world.map, setup.state));
        };
        QCOMPARE(read("Sail  fleet=\"consular FLEET\" to=roma"), "sail fleet=1 to=1");
        VERIFY_REFUSED(read("sial fleet=1"), "Did you mean \"sail\"");
        VERIFY_REFUSED(read("sail fleet=Consular fleet to=1"), "double quotes");
        VERIFY_REFUSED(read("sail flet=1"), "no key \"flet\"");
        VERIFY_REFUSED(read("lose fleet=1 count=1"), "needs cause");
        VERIFY_REFUSED(read("edit-ship ship=Hanno name=a name=b"), "given twice");
    }

    void anExportNeverReplacesACampaign() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 0));
        VERIFY_REFUSED(writeFile(sandbox.path(), "text"), "will not be overwritten");
        VERIFY_REFUSED(writeFile(sandbox.path("no/such/folder"), "text"), "Cannot write");
        sandbox.open().check();
    }
};

PERIPLUS_SUITE(FilesTest)

} // namespace periplus::test

#include "files_test.moc"
