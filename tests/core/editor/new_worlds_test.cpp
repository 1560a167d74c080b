#include "core/editor/new_worlds.h"
#include "core/formats/geojson.h"
#include "core/formats/toml_writer.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

namespace periplus::test {
namespace {

void playAndCheck(const Setup& setup, int seasons) {
    const Sandbox sandbox;
    Game game = sandbox.begin(setup);
    QCOMPARE(game.advance(seasons), seasons);
    sandbox.open().check();
}

} // namespace

class NewWorldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeedAlwaysGivesTheSameWorld() {
        const Setup one = generateWorld(library(), {.seed = 7, .tribans = 80, .kingdoms = 3});
        const Setup again = generateWorld(library(), {.seed = 7, .tribans = 80, .kingdoms = 3});
        QCOMPARE(one.texts.map.text, again.texts.map.text);
        QCOMPARE(writeScenario(one.scenario), writeScenario(again.scenario));
        QVERIFY(one.texts.map.text !=
                generateWorld(library(), {.seed = 8, .tribans = 80, .kingdoms = 3}).texts.map.text);
    }

    void generatedWorldsAreAsAskedAndPlay() {
        for (int seed = 1; seed <= 6; ++seed) {
            const WorldPlan plan{seed, 60 + 30 * seed, 1 + seed, 25 + 9 * seed, 100 - 16 * seed};
            const Setup setup = generateWorld(library(), plan);
            QCOMPARE(setup.state.kingdoms.size(), plan.kingdoms);
            QVERIFY(std::abs(setup.world.map.size() - plan.tribans) < plan.tribans / 4);
            for (const Kingdom& kingdom : setup.state.kingdoms)
                QVERIFY(setup.world.map[kingdom.capital].port);
            playAndCheck(setup, 20);
        }
    }

    void aWorldAtTheLimitStaysWithinIt() {
        const int size =
            generateWorld(library(), {.seed = 1, .tribans = limits::tribans, .islands = 100})
                .world.map.size();
        QVERIFY(size > 4000 && size <= limits::tribans);
    }

    void citiesOnTheRealCoastArePortsByTheSea() {
        constexpr Frame britain{-8, 49, 3, 56};
        const Projection projection = britain.projection();
        const Map map =
            cutCoast(readCoastline(readFile(library().coastline()), projection), britain,
                     {{"Dubris", projection.toMap({1.3, 51.13})},
                      {"Ratae", projection.toMap({-1.13, 52.63})},
                      {"Eblana", projection.toMap({-6.27, 53.35})}});
        QVERIFY(map[map.named("Dubris")].port);
        QVERIFY(!map[map.named("Ratae")].port);
        QVERIFY(!map.adjoin(map.named("Ratae"), map.named("Eblana")));
        playAndCheck(peopleMap(library(), map, 2, 1), 20);
    }

    void pinsOnAPictureAreLinkedToTheirNeighbours() {
        const Map map = readMap(
            {"map", writeMap(buildSketch({{"", {0, 0}, Ground::Sea},
                                          {"West", {-300, 0}},
                                          {"East", {300, 0}},
                                          {"Far East", {600, 0}}},
                                         {.frame = frameForPicture(4, 2),
                                          .picture = std::make_shared<std::string>("AAAA")}))});
        QVERIFY(map.adjoin(map.named("East"), map.named("Far East")));
        QVERIFY(!map.adjoin(map.named("East"), map.named("West")));
        QVERIFY(map[map.named("West")].port && !map[map.named("Far East")].port);
        QCOMPARE(*map.scenery().picture, std::string("AAAA"));
    }

    void azgaarsSamplesPlay() {
        for (const char* name : {"mones_full.json", "mones_cells.geojson"}) {
            const Path path = dataFolder() / "../../shared/samples/azgaar" / name;
            if (!exists(path)) QSKIP("The samples are not here.");
            playAndCheck(importAzgaar(library(), readFile(path), 1), 20);
        }
    }

    void anExportWithNoCellsSaysWhichToUse() {
        VERIFY_HAS(refusalOf([] {
                       importAzgaar(
                           library(),
                           {"small.json", R"({"info": {}, "pack": {"states": [], "burgs": []}})"},
                           1);
                   }),
                   "ull");
    }
};

PERIPLUS_SUITE(NewWorldsTest)

} // namespace periplus::test

#include "new_worlds_test.moc"
