#include "core/formats/diary_text.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace periplus::test {
namespace {

/// Runs the work in a process of its own, and returns its exit code, or -1 if it was killed.
int inChildProcess(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit([&]() noexcept { return work(); }());
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/// 0 if forty more seasons are refused for the given cause, and memory is left as it was.
int failsToAdvance(const Sandbox& sandbox, const char* cause) {
    Game game = sandbox.open();
    const Campaign before = game.state();
    return refusalOf([&] { game.advance(40); }).contains(cause) && game.state() == before ? 0 : 1;
}

std::string bytesOf(const Sandbox& sandbox) {
    return readFile(sandbox.path()).text;
}

} // namespace

class CampaignFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayerCanQueryThePlainTables() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1));
        QCOMPARE(sandbox.sql("SELECT count(*) FROM ship JOIN kingdom ON kingdom.id = ship.kingdom "
                             "WHERE kingdom.name = 'Rome'"),
                 "28");
        QCOMPARE(sandbox.sql("SELECT triban.name FROM fleet JOIN triban ON triban.id = berth WHERE "
                             "fleet.id = 1"),
                 "Neapolis");
        QCOMPARE(sandbox.sql("SELECT year || season FROM season"), "-264spring");
        QCOMPARE(sandbox.sql("PRAGMA journal_mode"), "delete");
    }

    void aNewCampaignNeverReplacesAFile() {
        const Sandbox sandbox;
        sandbox.write("test.periplus", "mine");
        VERIFY_REFUSED(sandbox.begin(scenario("punic", 1)), "exists already");
        QCOMPARE(bytesOf(sandbox), "mine");
    }

    void aFileThatIsNoCampaignIsRefusedAndLeftAlone() {
        const Sandbox sandbox;
        VERIFY_REFUSED(sandbox.open(), "No such file");
        for (const std::string text :
             {"", "Dear diary, this is some text and not a database at all."}) {
            sandbox.write("test.periplus", text);
            VERIFY_REFUSED(sandbox.open(), "not a Periplus campaign");
            QCOMPARE(bytesOf(sandbox), text);
        }
        sandbox.write("test.periplus", "");
        sandbox.sql("CREATE TABLE kingdom (id)");
        VERIFY_REFUSED(sandbox.open(), "not a Periplus campaign");
    }

    void aFileFromANewerVersionIsRefused() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1));
        sandbox.sql("PRAGMA user_version = 2");
        VERIFY_REFUSED(sandbox.open(), "a newer version");
    }

    void aCutOffFileIsRefused() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1)).advance(8);
        const std::string whole = bytesOf(sandbox);
        sandbox.write("test.periplus", whole.substr(0, whole.size() / 2));
        VERIFY_REFUSED(sandbox.open(), "damaged");
    }

    void rowsEditedByHandAreFound() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1)).advance(8);
        const std::string whole = bytesOf(sandbox);
        for (const char* edit :
             {"UPDATE fleet SET water = 9999", "UPDATE ship SET class = 'raft'",
              "DELETE FROM season", "UPDATE leader SET score = 99",
              "DELETE FROM ledger WHERE id = 1", "UPDATE file SET head = 2",
              "UPDATE change SET rows = '[1]'", "UPDATE event SET facts = '{'", "DROP TABLE ship",
              "UPDATE revision SET text = ''", "DELETE FROM campaign"}) {
            sandbox.write("test.periplus", whole);
            sandbox.sql(edit);
            VERIFY_REFUSED(sandbox.open().check(), "damaged");
        }
    }

    void aStrangersTriggersDoNotRun() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1));
        sandbox.sql(
            "CREATE TRIGGER trap AFTER UPDATE ON file BEGIN UPDATE kingdom SET name = 'x'; END");
        sandbox.open().advance(1);
        QCOMPARE(sandbox.sql("SELECT name FROM kingdom"), "Rome");
    }

    void aSecondProgramIsNeverOverwritten() {
        const Sandbox sandbox;
        Game first = sandbox.begin(scenario("punic", 1));
        Game second = sandbox.open();
        first.advance(2);
        VERIFY_REFUSED(second.advance(1), "Another program has changed");
        QVERIFY(second.catchUp() && second.state() == first.state());
        second.advance(1);
        QCOMPARE(sandbox.open().state().now().id.value, 4);
    }

    void aBusyFileCanBeTriedAgain() {
        const Sandbox sandbox;
        Game game = sandbox.begin(scenario("punic", 1));
        SQLite::Database other(textOf(sandbox.path()), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        QVERIFY_THROWS_EXCEPTION(Busy, game.advance(1));
        other.exec("ROLLBACK");
        QCOMPARE(game.advance(1), 1);
    }

    void aFullDiskGivesAnErrorAndLosesNothing() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1)).advance(4);
        const std::string before = toMarkdown(sandbox.open().diary());
        const rlim_t size = bytesOf(sandbox).size();
        QCOMPARE(inChildProcess([&] {
                     const rlimit limit{size, size};
                     std::signal(SIGXFSZ, SIG_IGN);
                     setrlimit(RLIMIT_FSIZE, &limit);
                     return failsToAdvance(sandbox, "full");
                 }),
                 0);
        sandbox.open().check();
        QCOMPARE(toMarkdown(sandbox.open().diary()), before);
    }

    void aReadOnlyFileOpensButGivesAnErrorOnWriting() {
        using std::filesystem::perms;
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1));
        std::filesystem::permissions(sandbox.path(""), perms::all);
        std::filesystem::permissions(sandbox.path(),
                                     perms::owner_read | perms::group_read | perms::others_read);
        QCOMPARE(inChildProcess([&] {
                     constexpr uid_t nobody = 65534;
                     if (geteuid() == 0 && setuid(nobody) != 0) return 2;
                     return failsToAdvance(sandbox, "read-only");
                 }),
                 0);
    }

    void afterAKillInMidRunTheFileOpensWhole() {
        const Sandbox sandbox;
        sandbox.begin(scenario("punic", 1)).advance(4);
        const std::string before = bytesOf(sandbox);
        QCOMPARE(inChildProcess([&] {
                     // Long enough for SQLite to have spilled unfinished pages into the file.
                     return sandbox.open().advance(
                         600, [](int played) { return played < 500 || raise(SIGKILL) != 0; });
                 }),
                 -1);
        QVERIFY(bytesOf(sandbox) != before);
        sandbox.open().check();
        QCOMPARE(sandbox.open().state().now().id.value, 5);
    }
};

PERIPLUS_SUITE(CampaignFileTest)

} // namespace periplus::test

#include "campaign_file_test.moc"
