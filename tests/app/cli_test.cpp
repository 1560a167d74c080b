#include "app/cli/cli.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace periplus::test {
namespace {

struct Outcome {
    int code = 0;
    QString out;
    QString err;
};

/// The words of `line` are split at spaces, and FILE stands for the sandbox's campaign.
struct Shell : Sandbox {
    Outcome run(const QString& line) const {
        std::vector<std::string> words;
        for (const QString& word : line.split(' ', Qt::SkipEmptyParts))
            words.push_back(word == "FILE" ? textOf(path()) : word.toStdString());
        std::ostringstream out;
        std::ostringstream err;
        const int code = cli::run(library(), words, out, err);
        return {code, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
    }

    QJsonValue json(const QString& line) const {
        const Outcome outcome = run(line + " --json");
        if (outcome.code != 0) refuse("{}", outcome.err.toStdString());
        return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
    }

    /// What a refused command says. It must print nothing else.
    QString refusal(const QString& line) const {
        const Outcome outcome = run(line);
        return outcome.code >= 1 && outcome.code <= 124 && outcome.out.isEmpty() ? outcome.err
                                                                                 : "(not refused)";
    }
};

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGeneratedWorldTakesRulesAndARoster() {
        const Shell shell;
        const auto file = [&](const std::string& name, const std::string& text) {
            return QString::fromStdString(textOf(shell.write(name, text)));
        };
        VERIFY_HAS(shell.refusal("new FILE"), "--generate");
        shell.json("new FILE --generate --tribans 60 --kingdoms 2 --seed 4");
        QCOMPARE(shell
                     .json("import FILE " +
                           file("navy.csv", "kingdom,fleet,class,count\n1,New,bireme,7"))["ships"]
                     .toInt(),
                 7);
        const QString house = file("house.toml", "siege.falls_on = 5");
        QCOMPARE(shell.json("rules apply FILE " + house)["changed"][0].toString(),
                 "siege.falls_on");
        shell.json("rules export FILE -o " + house);
        QVERIFY(shell.json("rules apply FILE " + house)["changed"].toArray().isEmpty());
        QVERIFY(shell.json("check FILE")["ok"].toBool());
    }
    void aBattleGoesOutAsAFileAndComesBackOnce() {
        const Shell shell;
        const QString encounter = QString::fromStdString(textOf(shell.path("encounter.json")));
        const QString result = QString::fromStdString(textOf(shell.path("result.json")));
        shell.begin(scenario("punic", 1));
        VERIFY_HAS(shell.refusal("encounter export FILE -o " + encounter), "No battle is waiting");
        QVERIFY(shell.json("advance FILE --until sea-battle")["battle_waiting"].toBool());
        shell.json("encounter export FILE --rules classis -o " + encounter);
        VERIFY_HAS(shell.refusal("advance FILE"), "out on your table");
        const QJsonValue fought = shell.json("battle " + encounter + " --seed 1 -o " + result);
        shell.json("encounter apply FILE " + result);
        const Campaign after = shell.open().state();
        for (const auto& unit : fought["units"].toArray())
            QVERIFY(unit.toObject()["fate"] != "sunk" ||
                    !after.ships.find({unit.toObject()["id"].toInt()}));
        VERIFY_HAS(shell.refusal("encounter apply FILE " + result), "battle");
        QVERIFY(shell.open().state() == after);
    }

    void aForecastAndADuelGiveTheirFigures() {
        const Shell shell;
        const QString forecast = "battle mylae --seed 3 --runs 50 --threads ";
        QCOMPARE(shell.json(forecast + "1")["wins"], shell.json(forecast + "4")["wins"]);
        QCOMPARE(shell
                     .json("odds ram --rules classis --attacker trireme --target corvus "
                           "--aspect side --supports 1")["target_sunk"]
                     .toDouble(),
                 26.0 / 36);
        QCOMPARE(
            shell
                .json(
                    "odds board --rules ram-or-die --attacker expert --target ordinary")["captures"]
                .toDouble(),
            7.0 / 12);
        QCOMPARE(shell.json("odds volley --figures 20 --armour medium")["mean_kills"].toDouble(),
                 4.5);
        QCOMPARE(shell.json("odds volley --figures 30 --armour heavy --weapon pilum")["mean_kills"]
                     .toDouble(),
                 205.0 / 24);
        QCOMPARE_LT(
            std::abs(shell.json("odds burst --modifier -1")["mean_rounds"].toDouble() - 4.906121),
            1e-6);
        const QJsonValue ram =
            shell.json("odds ram --rules galley --attacker trireme --target bireme");
        QCOMPARE(ram["hits"].toDouble(), 0.3);
        QCOMPARE(ram["target_sunk"].toDouble(), 0.1);
        QVERIFY(shell.json("battle hambone --seed 1")["units"][0]["figures_lost"].isDouble());
        VERIFY_HAS(shell.run("battle hambone --rules galley").err,
                   "first Hastati (unit 1) is a land unit");
    }

    void thePastCanBeSearchedFilteredPublishedAndBranched() {
        const Shell shell;
        shell.begin(scenario("punic", 3)).advance(12);
        QCOMPARE(shell.json("search FILE mamertines hiero")["found"][0]["year"].toInt(), -264);
        const QJsonArray rows =
            shell.json("losses FILE --kingdom rome --from -263 --to -263")["rows"].toArray();
        QCOMPARE(rows.size(), 4);
        QVERIFY(shell.json("losses FILE --leader Adherbal")["rows"][0]["start"].isNull());
        VERIFY_HAS(shell.refusal("losses FILE --fleet Nobody"), "Nobody");

        const QString out = QString::fromStdString(textOf(shell.path("out")));
        QCOMPARE(shell.json("diary FILE -o " + out + ".PDF")["format"].toString(), "pdf");
        VERIFY_HAS(shell.run("diary FILE --format bbcode --from -262").out, "[b]262 BC");
        VERIFY_HAS(shell.refusal("diary FILE --format pdf"), "-o PATH");
        VERIFY_HAS(shell.refusal("diary FILE --format doc"), "bbcode");
        VERIFY_HAS(shell.refusal("note FILE x --photograph FILE"), "not a JPEG");

        shell.json("branch FILE --new Again --from -263");
        QCOMPARE(shell.json("state FILE")["year"].toInt(), -263);
        shell.json("branch FILE --switch main-line");
        QCOMPARE(shell.json("state FILE")["year"].toInt(), -261);
    }

    void everyCommandHasHelp() {
        for (const char* command : {"",         "scenarios",  "new",
                                    "advance",  "state",      "actions",
                                    "act",      "undo",       "redo",
                                    "note",     "diary",      "log",
                                    "losses",   "search",     "chart",
                                    "branch",   "check",      "map",
                                    "roll",     "roll storm", "odds sea-battle",
                                    "odds ram", "battle",     "encounter export"}) {
            const Outcome outcome = Shell().run(command + QString(" --help"));
            QVERIFY2(outcome.code == 0 && outcome.out.contains("Usage"), command);
        }
    }

    void aCampaignFromNewToDiary() {
        const Shell shell;
        VERIFY_HAS(shell.run("scenarios").out, "punic");
        shell.json("new FILE --scenario punic --seed 7");
        const QString start = shell.run("state FILE --json").out;
        const QJsonValue advanced = shell.json("advance FILE --seasons 8");
        QVERIFY(advanced["seasons"] == 8 && advanced["battle_waiting"] == false);
        const QJsonValue state = shell.json("state FILE");
        QVERIFY(state["year"] == -262 && state["season"] == "spring");
        QVERIFY(state["kingdoms"][0]["name"] == "Rome" && state["fleets"].isArray() &&
                state["leaders"].isArray());

        const QJsonValue rows = shell.json("losses FILE")["rows"];
        QVERIFY(rows[0]["kingdom"] == "Rome" && rows[0]["year"] == -264 && rows[0]["start"] == 28);
        QVERIFY(rows[9]["season"] == "winter" && rows[9]["gained"]["built"].toInt() > 0);
        QCOMPARE(shell.run("losses FILE --csv").out.count('\n'), 1 + 9 * 3);
        shell.json("note FILE Remember");
        VERIFY_HAS(shell.run("diary FILE").out, "**Spring.** \n\n> Remember\n");
        QCOMPARE(shell.run("check FILE").code, 0);

        QCOMPARE(shell.json("undo FILE --all")["steps"], 8);
        QCOMPARE(shell.run("state FILE --json").out, start);
        shell.json("redo FILE --steps 8");
        QCOMPARE(shell.json("state FILE"), state);
    }

    void theListedActionsPlayAYear() {
        const Shell shell;
        shell.json("new FILE --scenario punic --seed 7 --play rome");
        for (int step = 0; shell.json("state FILE")["year"] == -264; ++step) {
            const QJsonArray actions = shell.json("actions FILE")["actions"].toArray();
            shell.json("act FILE " + actions[step % 3 == 0 ? 0 : step % actions.size()].toString());
        }
        QCOMPARE(shell.json("actions FILE")["decision"], "orders");
    }

    void playWaitsForTheDiceThatWereNotGiven() {
        const Shell shell;
        shell.json("new FILE --scenario punic --seed 7 --play Rome,Carthage,Syracuse");
        VERIFY_HAS(shell.run("act FILE proceed --dice 3").out, "from the east");
        shell.json("act FILE sail fleet=1 to=Rhegium");
        QCOMPARE(shell.json("act FILE ready --dice 1,2")["die"]["kind"], "rocky-wrecks");
        VERIFY_HAS(shell.refusal("act FILE roll --dice 9"), "cannot show 9");
        QCOMPARE(shell.json("act FILE roll --dice 3,1")["season"], "summer");
        QCOMPARE(shell.json("losses FILE")["rows"][0]["lost"]["storm"], 5);
    }

    void aKingdomDoesNotSeeAnothersOrders() {
        const Shell shell;
        shell.json("new FILE --scenario punic --seed 7 --play Rome");
        shell.json("act FILE proceed");
        shell.json("act FILE sail fleet=1 to=Croton");
        VERIFY_HAS(shell.run("state FILE --as Rome").out, "bound for Croton");
        QVERIFY(!shell.run("state FILE --as Carthage").out.contains("bound for Croton"));
    }

    void aRefusalNamesItsCauseAndChangesNothing() {
        const Shell shell;
        VERIFY_HAS(shell.refusal("new FILE --scenario punic --play Troy"), "Troy");
        QVERIFY(!std::filesystem::exists(shell.path()));
        shell.json("new FILE --scenario punic --play Rome");
        const std::string before = readFile(shell.path()).text;
        for (const auto& [line, cause] :
             {std::pair("new FILE --scenario punic", "exists already"),
              {"undo FILE", "nothing to undo"},
              {"redo FILE", "nothing to redo"},
              {"advance FILE --seasons 0", "from 1 to"},
              {"advance FILE --sesons 1", "--sesons"},
              {"act FILE sail fleet=1 to=Roma", "while orders are being given"},
              {"act FILE proceed --dice 7", "cannot show 7"},
              {"diary FILE -o FILE", "will not be overwritten"},
              {"fly", "fly"}}) {
            VERIFY_HAS(shell.refusal(line), cause);
            QVERIFY2(readFile(shell.path()).text == before, line);
        }
    }

    void rollsFollowTheCheckValues() {
        const Shell shell;
        const QString storm = "roll storm --ships 40 --season autumn --sea coastal ";
        QCOMPARE(shell.json(storm + "--dice 1,2,3")["lost"], 5);
        QCOMPARE(shell.json(storm + "--army 9 --dice 1,6,4")["army_lost"], 4);
        QCOMPARE(shell.json("roll winter --ships 23 --dice 3,1,3,2,2,2")["lost"], 10);
        QCOMPARE(shell.json("roll wind --axis east-west --dice 3")["from"], "north");
        const QJsonValue battle =
            shell.json("roll sea-battle --ships 25,50 --leaders legendary,none --dice 1,2");
        QVERIFY(battle["result"] == "first" && battle["lost"] == QJsonArray({2, 7}));
        QCOMPARE(shell.json(storm + "--moves 50 --seed 3"),
                 shell.json(storm + "--moves 50 --seed 3"));
        VERIFY_HAS(shell.refusal(storm + "--dice 1,2"), "Too few dice");
        VERIFY_HAS(shell.refusal(storm + "--dice 2,2"), "Too many dice");
        VERIFY_HAS(shell.refusal(storm + "--dice 0"), "--dice");
        VERIFY_HAS(shell.refusal("roll winter --ships 20001"), "20000");
    }

    void oddsFollowTheCheckValuesAndHouseRules() {
        const Shell shell;
        const QString storm = "odds storm --ships 40 --season autumn --sea open";
        QCOMPARE(shell.json(storm)["mean_lost"].toDouble(), 11.0 / 12);
        QCOMPARE(shell.json(storm)["lost"]["0"].toDouble(), 5.0 / 6);
        QCOMPARE(shell.json("odds winter --ships 10 --with-army")["lost"]["10"].toDouble(),
                 1.0 / 27);
        QCOMPARE(shell.json("odds sea-battle --ships 3,40")["mean_lost"][1].toDouble(), 63.0 / 20);
        QCOMPARE(shell.json("odds wind")["from"]["north"].toDouble(), 1.0 / 3);
        const Path rules = shell.write("mine.toml", "[storm]\nopen_sea = '0'");
        QCOMPARE(shell.json(storm + " --house-rules " +
                            QString::fromStdString(textOf(rules)))["mean_lost"],
                 0);
    }
};

PERIPLUS_SUITE(CliTest)

} // namespace periplus::test

#include "cli_test.moc"
