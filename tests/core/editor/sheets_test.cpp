#include "core/campaign/forces.h"
#include "core/campaign/politics.h"
#include "core/editor/sheets.h"
#include "core/formats/scenario_of.h"
#include "core/formats/toml_writer.h"
#include "core/game/amendments.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

struct Desk {
    WorldDraft draft;

    Sheet sheet(const std::string& title) const {
        const std::vector<Sheet> all = sheetsFor(draft);
        return *std::ranges::find(all, title, &Sheet::title);
    }

    void type(const std::string& title, int row, const std::string& heading,
              const std::string& text) {
        const Sheet found = sheet(title);
        draft = edited(draft, [&](WorldDraft& next) {
            std::ranges::find(found.columns, heading, &SheetColumn::title)->write(next, row, text);
        });
    }

    int add(const std::string& title, TribanId at = {}) {
        draft = edited(draft, [&](WorldDraft& next) { sheet(title).add(next, at); });
        return sheet(title).rows(draft).back();
    }

    int place(const char* name) const { return draft.map().named(name).value; }

    /// Adds, removes or types at random. Returns whether the editor took it.
    bool scribble(Stream& lots) {
        const auto anyOf = [&](const auto& all) {
            return all[lots.below(static_cast<int>(all.size()))];
        };
        const Sheet any = anyOf(sheetsFor(draft));
        const std::vector<int> rows = any.rows(draft);
        const SheetColumn column = anyOf(any.columns);
        const int deed = lots.below(8);
        const auto work = [&](WorldDraft& next) {
            if (deed == 0 && any.add) return any.add(next, {lots.below(draft.map().size())});
            if (rows.empty() || !column.write) refuse("There is nothing to type in.");
            if (deed == 1 && any.remove) return any.remove(next, anyOf(rows));
            const std::vector<std::string> words =
                column.choices ? column.choices(draft)
                               : std::vector<std::string>{"", "0", "3", "7", "4 biremes", "Thule"};
            column.write(next, anyOf(rows), anyOf(words));
        };
        return refusalOf([&] { draft = edited(draft, work); }) == "(not refused)";
    }
};

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void shipsAreWrittenAsANotebookHasThem() {
        Desk desk{draftOf(scenario("punic", 1))};
        desk.type("Fleets", 1, "Ships", "23 Triremes and 2 hexaremes");
        QCOMPARE(desk.draft.state.fleets[{1}].size(), 25);
        QCOMPARE(desk.sheet("Fleets").columns[2].read(desk.draft, 1),
                 std::string("23 triremes, 2 hexaremes"));
        VERIFY_HAS(refusalOf([&] { desk.type("Fleets", 1, "Ships", "some galleys"); }),
                   "23 triremes");
    }

    void leadersOfOneNameCanBeToldApart() {
        Desk desk{draftOf(scenario("punic", 1))};
        Campaign& state = desk.draft.state;
        const LeaderId twin =
            state.leaders.add({.name = state.leaders[{1}].name, .kingdom = {1}}).id;
        desk.type("Fleets", 2, "Leader",
                  desk.sheet("Fleets").columns.back().choices(desk.draft).back());
        QCOMPARE(state.fleets[{2}].leader, twin);
    }

    void aPortCannotLoseItsLastWater() {
        Desk desk{draftOf(scenario("punic", 1))};
        VERIFY_HAS(refusalOf([&] { desk.type("Land", desk.place("Roma"), "Links", ""); }),
                   "Roma is a port with no water");
    }

    void aScenarioGoesThroughItsFileUnchanged() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("middle-sea", 3));
        game.advance(50);
        const Setup saved = setupOf(library(), draftOf(game), library().rulesText());
        const Setup read =
            library().setUp(textOf(sandbox.write("mine.periplus-scenario", parcelOf(saved))));
        QVERIFY(read.state == saved.state);
        QCOMPARE(writeScenario(scenarioOf(saved.scenario, read.world, read.state)),
                 writeScenario(saved.scenario));
        QCOMPARE(strengthOf(read.state, {1}).ships, strengthOf(game.state(), {1}).ships);
        VERIFY_HAS(refusalOf([&] {
                       library().setUp(textOf(
                           sandbox.write("cut.periplus-scenario", parcelOf(saved).substr(0, 999))));
                   }),
                   "damaged");
    }

    void thePastIsBackDated() {
        Desk desk{draftOf(scenario("punic", 1))};
        desk.type("Campaign", 1, "Year", "253 BC");
        desk.type("Campaign", 1, "Began in", "264 bc");
        const int line = desk.add("The past");
        desk.type("The past", line, "Year", "255 BC");
        desk.type("The past", line, "Ships lost", "40");
        desk.type("The past", line, "Cause", "storm");
        const Sandbox sandbox;
        Game game = sandbox.begin(setupOf(library(), desk.draft, library().rulesText()));
        QCOMPARE(game.state().status().years, 12);
        QCOMPARE(game.undo(), 0);
        QCOMPARE(game.notes().at(0).term.year, -255);
        QCOMPARE(game.ledger().front().start, strengthOf(game.state(), {1}).ships + 40);
        game.advance(4);
        game.check();
    }

    void anEditInPlayIsOneUndo() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        game.advance(1);
        const WorldDraft before = draftOf(game);
        Desk desk{before};
        desk.type("Land", desk.place("Olbia"), "Owner", "Rome");
        desk.type("Land", desk.place("Olbia"), "Name", "Nova Roma");
        desk.type("Campaign", 1, "Year", "262 BC");
        applyDraft(game, before, desk.draft);
        QCOMPARE(ownerOf(sandbox.open().state(), game.world().map.named("Nova Roma")),
                 KingdomId{1});
        QCOMPARE(game.state().now().year, -262);
        game.check();
        QCOMPARE(game.undo(), 1);
        QVERIFY(game.state() == before.state);
        QVERIFY(game.world().map.named("Olbia"));
    }

    void aScenarioEitherPlaysOrHasItsProblemOnShow() {
        int played = 0;
        for (int seed = 1; seed <= 12; ++seed) {
            Desk desk{draftOf(scenario("aegean", seed))};
            Stream lots(seed, Purpose::Choices);
            for (int edit = 0; edit < 60; ++edit) desk.scribble(lots);
            std::string parcel;
            const QString refusal = refusalOf(
                [&] { parcel = parcelOf(setupOf(library(), desk.draft, library().rulesText())); });
            if (parcel.empty()) {
                QCOMPARE(refusal.toStdString(), problemsOf(desk.draft).at(0));
                continue;
            }
            const Sandbox sandbox;
            Game game = sandbox.begin(
                library().setUp(textOf(sandbox.write("mine.periplus-scenario", parcel))));
            played += int{game.advance(12) == 12};
            game.check();
        }
        QVERIFY(played > 3);
    }

    void whateverTheEditorTakesCanBeStoredAndPlayed() {
        for (int seed = 1; seed <= 12; ++seed) {
            const Sandbox sandbox;
            Game game = sandbox.begin(scenario("punic", seed));
            game.advance(seed);
            const WorldDraft before = draftOf(game);
            Desk desk{before};
            Stream lots(seed, Purpose::Choices);
            int taken = 0;
            for (int edit = 0; edit < 150; ++edit) taken += int{desk.scribble(lots)};
            QVERIFY(taken > 30);
            desk.draft.about = before.about;
            applyDraft(game, before, desk.draft);
            game.advance(12);
            game.check();
        }
    }
};

PERIPLUS_SUITE(SheetsTest)

} // namespace periplus::test

#include "sheets_test.moc"
