#include "core/campaign/handoff.h"
#include "core/formats/encounter_files.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

const QString encounterText =
    R"({"format": "periplus-encounter/1", "id": "ours", "rules": "classis",
    "board": {"width": 9, "height": 9, "terrain": [{"hex": [4, 4], "is": "land"}]},
    "sides": [{"units": [{"id": 1, "name": "Argo", "class": "trireme", "hex": [1, 1]}]},
              {"units": [{"id": 2, "name": "Paralos", "class": "bireme", "hex": [7, 7]}]}]})";

const QString resultText = R"({"format": "periplus-result/1", "encounter": "ours", "winner": 0,
    "units": [{"id": 1, "fate": "survived"}, {"id": 2, "fate": "sunk"}]})";

Encounter encounterOf(const QString& text) {
    return readEncounter({"battle.json", text.toStdString()});
}

void fightWith(const char* from, const char* to) {
    beginFight(printedRules(), encounterOf(QString(encounterText).replace(from, to)));
}

action::Resolve settle(const QString& text) {
    return resolutionOf(encounterOf(encounterText),
                        readResult({"result.json", text.toStdString()}));
}

void settleWith(const char* from, const char* to) {
    settle(QString(resultText).replace(from, to));
}

} // namespace

class EncounterFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEncounterComesBackAsItWasWritten() {
        for (const char* name : {"salamis", "mylae"}) {
            const Encounter encounter = library().battle(name);
            const Encounter again = readEncounter({name, writeEncounter(encounter)});
            const auto first = beginFight(printedRules(), encounter);
            const auto second = beginFight(printedRules(), again);
            QVERIFY(first->field().board().passable() == second->field().board().passable());
            for (int unit = 0; unit < first->field().size(); ++unit)
                QVERIFY(first->field()[unit] == second->field()[unit]);
        }
    }

    void aBadEncounterIsRefusedByName() {
        VERIFY_REFUSED(fightWith("bireme", "birreme"), "Paralos (unit 2) has the unknown class");
        VERIFY_REFUSED(fightWith(R"("id": 2)", R"("id": 1)"), "Paralos repeats the id 1");
        VERIFY_REFUSED(fightWith("[7, 7]", "[4, 4]"), "Paralos (unit 2) is on land");
        VERIFY_REFUSED(fightWith("[7, 7]", "[1, 1]"), "Argo (unit 1) and Paralos (unit 2)");
        VERIFY_REFUSED(fightWith("[7, 7]", "[7, 9]"), "off the board");
        VERIFY_REFUSED(fightWith("[7, 7]", R"("7,7")"), "sides[1].units[0].hex");
        VERIFY_REFUSED(fightWith(R"("width": 9)", R"("width": 2000000000)"), "200 hexes");
        VERIFY_REFUSED(fightWith("classis", "chess"), "chess");
    }

    void aBadResultIsRefusedByName() {
        QCOMPARE(settle(resultText).sunk, std::vector{ShipId{2}});
        for (int length = 0; length < resultText.size(); ++length)
            VERIFY_REFUSED(settle(resultText.left(length)), "result.json");
        VERIFY_REFUSED(settleWith(R"("id": 2)", R"("id": 1)"), "repeats unit 1");
        VERIFY_REFUSED(settleWith(R"(, {"id": 2, "fate": "sunk"})", ""), "omits Paralos");
        VERIFY_REFUSED(settleWith("}]", R"(}, {"id": 3, "fate": "sunk"}])"), "unit 3");
        VERIFY_REFUSED(settleWith("ours", "theirs"), "another battle");
        VERIFY_REFUSED(settleWith(R"("winner": 0,)", ""), "winner");
        VERIFY_REFUSED(settleWith("sunk", "wet"), "units[1].fate");
    }
};

PERIPLUS_SUITE(EncounterFilesTest)

} // namespace periplus::test

#include "encounter_files_test.moc"
