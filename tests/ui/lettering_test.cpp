#include "core/campaign/roster.h"
#include "tests/support/sandbox.h"
#include "tests/support/suite.h"
#include "ui/paint/chart_shapes.h"
#include "ui/paint/lettering.h"

namespace periplus::test {

class LetteringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noNameOrCounterCoversAnother() {
        for (const char* name : {"punic", "aegean"}) {
            Setup setup = scenario(name, 0);
            const FleetId stacked = setup.state.fleets.begin()->id;
            for (int i = 0; i < 8; ++i)
                enlistShip(setup.world, setup.state,
                           {.fleet = foundFleetBeside(setup.world, setup.state, stacked)});
            const ui::ChartShapes shapes(setup.world.map);
            ui::Lettering lettering;
            lettering.update(setup.world, setup.state);
            for (const double scale : {0.55, 0.7, 0.9, 1.3, 2.0, 5.0}) {
                lettering.arrange(scale, shapes.frame);
                std::vector<QRectF> boxes;
                for (const auto& piece : lettering.pieces()) boxes.push_back(piece.box);
                for (const auto& label : lettering.names())
                    if (label.box) boxes.push_back(*label.box);
                for (const QRectF& box : boxes)
                    QCOMPARE(std::ranges::count_if(
                                 boxes, [&](const QRectF& other) { return other.intersects(box); }),
                             1);
            }
        }
    }

    void everyCityIsNamedOnAFullWindow() {
        for (const char* name : {"punic", "aegean"}) {
            const Setup setup = scenario(name, 0);
            ui::Lettering lettering;
            lettering.update(setup.world, setup.state);
            lettering.arrange(1.2, ui::ChartShapes(setup.world.map).frame);
            for (const auto& label : lettering.names())
                QVERIFY2(label.box || label.isSea(), qPrintable(label.text));
        }
    }

    void everyWatersCentreLiesInIt() {
        for (const char* name : {"punic", "aegean"}) {
            const Map map = scenario(name, 0).world.map;
            const ui::ChartShapes shapes(map);
            for (const Triban& triban : map)
                QVERIFY2(triban.isLand() || shapes.tribanAt(ui::toQt(triban.centre)) == triban.id,
                         triban.name.c_str());
        }
    }
};

PERIPLUS_SUITE(LetteringTest)

} // namespace periplus::test

#include "lettering_test.moc"
