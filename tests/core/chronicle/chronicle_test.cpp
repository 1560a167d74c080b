#include "core/chronicle/narrator.h"
#include "core/formats/diary_text.h"
#include "core/formats/ledger_csv.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QTextDocument>

namespace periplus::test {
namespace {

const std::string awkward = "=1. A & B &amp; <b>[b]*x*</b> 'Ναῦς' \"{ships}\" _y_ `z` \\";

} // namespace

class ChronicleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyWordingCanBeFilled() {
        const Setup setup = scenario("punic", 0);
        const auto setting = battle::prepare(library().battle("mylae"), Element::Sea, {});
        for (const EventKind kind : allEventKinds()) {

            for (const std::string& words : phrases().events.at(nameOf(kind)).words) {
                Phrases one = phrases();
                one.events[nameOf(kind)].words = {words};
                const Event event{.kind = kind,
                                  .kingdom = {1},
                                  .rival = {2},
                                  .fleet = {1},
                                  .otherFleet = {2},
                                  .leader = {1},
                                  .otherLeader = {2},
                                  .army = {1},
                                  .otherArmy = {2},
                                  .ship = {1},
                                  .otherShip = {2},
                                  .place = {1},
                                  .ships = 1,
                                  .units = 1,
                                  .strength = 1,
                                  .turn = 21,
                                  .text = "Text."};
                const auto* combat = std::get_if<CombatEvent>(&kind);
                const std::vector<LogEntry> told =
                    combat ? narrate(one, *setting, {}, {{*combat, 0, 0, 1, 2}})
                           : narrate(one, setup.world.map, setup.state, {}, {event});
                const QString sentence = QString::fromStdString(told[0].sentence);
                QVERIFY2(sentence.front().isUpper(), qPrintable(sentence));
                QVERIFY2(sentence.endsWith('.') && !sentence.contains('{') &&
                             !sentence.contains("1 ships") && !sentence.contains("1 units"),
                         qPrintable(sentence));
            }
        }
    }

    void awkwardNamesSurviveStoringAndStayText() {
        const Sandbox sandbox;
        Setup setup = scenario("punic", 0);
        setup.state.kingdoms[{1}].name = awkward;
        Game game = sandbox.begin(setup);
        game.act(action::Rename{{}, {1}, awkward});

        game.undo();
        game.redo();
        const Game reopened = sandbox.open();
        QCOMPARE(reopened.state().fleets[{1}].name, awkward);

        QTextDocument page;
        page.setMarkdown(QString::fromStdString(toMarkdown(reopened.diary())));
        QCOMPARE(page.toPlainText().count(QString::fromStdString(awkward)), 2);
        page.setHtml(QString::fromStdString(toHtml(reopened.diary())));
        QCOMPARE(page.toPlainText().count(QString::fromStdString(awkward)), 2);
        QVERIFY(toBbcode(reopened.diary()).find("[b]*x*") == std::string::npos);
        QCOMPARE(reopened.ask(&Annals::search, awkward, 9).size(), 1);
        VERIFY_HAS(QString::fromStdString(ledgerCsv(reopened.ledger(), reopened.state())),
                   "\n\"'=1. A & B");
    }

    void theLedgerBalancesForEveryKingdomAndSeason() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("aegean", 2));
        game.advance(60);
        for (const Arm arm : {Arm::Ships, Arm::Units}) {
            const std::vector<LedgerRow> rows = game.ledger({arm});
            for (KingdomId id{1}; id.value <= 5; ++id.value) {
                const SeasonId ended = game.state().kingdoms[id].ended;
                QCOMPARE(std::ranges::count(rows, id, &LedgerRow::kingdom),
                         ended ? ended.value : 61);
            }
            int lost = 0;
            for (const LedgerRow& row : rows) {
                QCOMPARE(row.start + totalOf(row.gained) - totalOf(row.lost), row.end);
                lost += totalOf(row.lost);
            }
            QVERIFY(lost > 0);
        }
    }
};

PERIPLUS_SUITE(ChronicleTest)

} // namespace periplus::test

#include "chronicle_test.moc"
