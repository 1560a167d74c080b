#include "core/campaign/politics.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

const KingdomId rome{1};

bool isCounsel(const LogEntry& entry) {
    return entry.event.kind == EventKind(CourtEvent::Weighed);
}

} // namespace

class LensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFogHidesFarFleetsTheirNewsAndTheirLedgerUntilItIsLifted() {
        const Sandbox sandbox;
        Setup setup = scenario("middle-sea", 4, "Rome");
        setup.state.status().fog = true;
        sandbox.begin(setup).advance(12);
        Game game = sandbox.open();
        game.lookAs(rome);
        const auto foreign = [&](const LedgerRow& row) {
            return !allied(game.state(), rome, row.kingdom);
        };
        QVERIFY(game.seen().fleets.size() < game.state().fleets.size());
        QVERIFY(std::ranges::none_of(game.ledger(), foreign));
        const std::vector<LogEntry> known = game.log();
        for (const LogEntry& entry : known)
            QVERIFY(!isCounsel(entry) || entry.event.kingdom == rome);
        game.act(action::Fog{{}, false});
        QVERIFY(game.seen() == game.state() && std::ranges::any_of(game.ledger(), foreign));
        QVERIFY(game.log().size() > known.size() + 1);
    }

    void theComputersReasonsAreSealedUntilTheOrdersAreGiven() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1, "Rome"));
        game.lookAs(rome);
        game.act(action::Proceed{});
        QVERIFY(std::ranges::none_of(game.log(), isCounsel));
        game.act(action::Ready{});
        QVERIFY(std::ranges::any_of(game.log(), isCounsel));
    }

    void playOnPassesSeasonsOfPeaceAsOneStep() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("middle-sea", 1, "Massilia"));
        const Campaign start = game.state();
        game.act(action::PlayOn{});
        QVERIFY(game.state().now().id.value > 3);
        game.undo();
        QVERIFY(game.state() == start);
    }
};

PERIPLUS_SUITE(LensTest)

} // namespace periplus::test

#include "lens_test.moc"
