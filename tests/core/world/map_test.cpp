#include "core/formats/geojson.h"
#include "core/formats/toml_files.h"
#include "core/world/builder/build_map.h"
#include "core/world/routes.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"

#include <QFile>

namespace periplus::test {
namespace {

int steps(const Map& map, const char* from, const char* to) {
    return Distances(map, map.named(to), {})[map.named(from)];
}

Map build(const Recipe& recipe) {
    return buildMap(recipe,
                    readCoastline(readFile(library().coastline()), recipe.frame.projection()));
}

Recipe recipeFor(const std::string& name) {
    return readRecipe(readFile(dataFolder() / "maps" / (name + ".toml")));
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBundledMapsAreWhatTheirRecipesBuild() {
        for (const std::string name : {"central-sea", "aegean-sea"}) {
            const Map built = readMap({name, writeMap(build(recipeFor(name)))});
            const Map bundled = readMap(readFile(dataFolder() / "maps" / (name + ".geojson")));
            QCOMPARE(built.size(), bundled.size());
            for (const Triban& triban : built) {
                QCOMPARE(triban.name, bundled[triban.id].name);
                QCOMPARE(triban.neighbours, bundled[triban.id].neighbours);
            }
        }
    }

    void everyWaterIsReachableAndNoLandIsInTwoPieces() {
        for (const char* name : {"punic", "aegean"}) {
            const Setup setup = scenario(name, 0);
            const Map& map = setup.world.map;
            const Distances away(map, setup.state.fleets.begin()->water, {true, true});
            for (const Triban& triban : map) {
                QVERIFY2(triban.isLand() || away.reaches(triban.id), triban.name.c_str());
                QVERIFY2(triban.outline.size() == 1, triban.name.c_str());
            }
        }
    }

    void theCentralSeaHasItsStraitItsEstuaryAndOpenWater() {
        const Map map = scenario("punic", 0).world.map;
        QVERIFY(map.size() >= 90 && map.size() <= 120);
        QVERIFY(std::ranges::count_if(map, &Triban::isOpenSea) > 10);
        QVERIFY(!map.adjoin(map.named("Messana"), map.named("Rhegium")));
        QVERIFY(steps(map, "Mylae", "Catana") <= 2);
        QCOMPARE(map[map.named("Roma")].harbour, map.named("Tiber estuary"));
        QCOMPARE(map[map.named("Tiber estuary")].ground, Ground::Estuary);
        QCOMPARE(map[map.named("Upper Tiber")].ground, Ground::River);
    }

    void shipsPassTheHellespontButNotTheIsthmus() {
        const Map map = scenario("aegean", 0).world.map;
        QVERIFY(steps(map, "Hellespont", "Lemnos") <= 3);
        QVERIFY(steps(map, "Hellespont", "Perinthus") <= 2);
        QVERIFY(steps(map, "Salamis", "Gulf of Corinth") >= 8);
        for (const auto& [a, b] : {std::pair("Sestus", "Abydus"),
                                   {"Naupactus", "Aegium"},
                                   {"Euboea", "Thebae"},
                                   {"Samos", "Miletus"}})
            QVERIFY2(!map.adjoin(map.named(a), map.named(b)), a);
        for (const char* island :
             {"Euboea", "Lesbos", "Chios", "Samos", "Naxos", "Rhodos", "Aegina"})
            QVERIFY2(map[map.named(island)].shores.empty(), island);
    }

    void aRecipeCanForceALink() {
        Recipe recipe = recipeFor("aegean-sea");
        recipe.open.push_back({"Salamis", "Gulf of Corinth"});
        recipe.closed.push_back({"Hellespont", "Sestus"});
        const Map map = build(recipe);
        QCOMPARE(steps(map, "Salamis", "Gulf of Corinth"), 1);
        QVERIFY(!map.adjoin(map.named("Sestus"), map.named("Hellespont")));
    }

    void aBrokenRecipeNamesItsFault() {
        const auto refusal = [](const std::function<void(Recipe&)>& spoil) {
            Recipe recipe = recipeFor("central-sea");
            spoil(recipe);
            return refusalOf([&] { build(recipe); });
        };
        VERIFY_HAS(refusal([](Recipe& r) {
                       r.sites.push_back({"Atlantis", {12, 40}});
                   }),
                   "Atlantis has no land");
        VERIFY_HAS(refusal([](Recipe& r) {
                       r.sites.push_back({"Roma", {13.4, 42.1}});
                   }),
                   "Two Tribans are called Roma");
        VERIFY_HAS(refusal([](Recipe& r) { r.sites[2].port = true; }),
                   "Spoletium is a port with no water");
        VERIFY_HAS(refusal([](Recipe& r) { r.spacing.value = 5; }), "at most 5000 Tribans");
        VERIFY_HAS(refusal([](Recipe& r) { r.frame.east = 0; }), "from west to east");
    }

    void theCitiesAreWhereTheGazetteersPutThem() {
        QFile file(dataFolder() / "../../shared/samples/places/places.csv");
        if (!file.open(QIODevice::ReadOnly)) QSKIP("The sample of places is not here.");
        std::multimap<std::string, LonLat> known;
        for (const QByteArray& line : file.readAll().split('\n'))
            if (const auto cells = line.split(','); cells.size() > 2)
                known.emplace(cells[0].toStdString(),
                              LonLat{cells[2].toDouble(), cells[1].toDouble()});
        int checked = 0;
        for (const char* name : {"central-sea", "aegean-sea"}) {
            const Recipe recipe = recipeFor(name);
            const Projection projection = recipe.frame.projection();
            for (const Site& site : recipe.sites) {
                const auto [first, last] = known.equal_range(site.name);
                checked += first != last ? 1 : 0;
                QVERIFY2(first == last ||
                             std::any_of(first, last,
                                         [&](const auto& place) {
                                             return distance(projection.toMap(place.second),
                                                             projection.toMap(site.at)) < 8;
                                         }),
                         site.name.c_str());
            }
        }
        QVERIFY(checked > 50);
    }
};

PERIPLUS_SUITE(MapTest)

} // namespace periplus::test

#include "map_test.moc"
