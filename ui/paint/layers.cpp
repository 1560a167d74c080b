#include "ui/paint/layers.h"

#include "core/campaign/court/trade.h"
#include "core/campaign/land/supply.h"
#include "ui/paint/route.h"

#include <QObject>

namespace periplus::ui {
namespace {

const QColor gold(0xc98a00);
const QColor rust(0x9c2f10);

QColor tintOf(Layer layer, const View& view, TribanId land) {
    const Holding* holding = view.state().holdings.find({land.value});
    if (layer == Layer::Supply)
        return isInSupply(view.world().map, view.state(),
                          view.viewer() ? view.viewer() : KingdomId{1}, land)
                   ? QColor(0x0a8a3a)
                   : QColor();
    if (!holding) return {};
    if (layer == Layer::Trade) return holding->centre || holding->onRoute ? gold : QColor();
    if (holding->blight == 0) return {};
    return holding->blight >= view.world().rules.blight.desolate ? QColor(Qt::black) : rust;
}

} // namespace

Tints tintsOf(Layer layer, const View& view) {
    const Map& map = view.world().map;
    if (layer == Layer::Ownership) return tintsOf(map, view.state());
    Tints tints(map.size() + 1);
    for (const Triban& triban : map)
        if (triban.isLand()) tints[triban.id.value] = tintOf(layer, view, triban.id);
    return tints;
}

void paintLayer(QPainter& painter, Layer layer, const View& view, double scale) {
    const Map& map = view.world().map;
    const auto at = [&](TribanId land) { return toQt(map[land].centre) * scale; };
    for (const Holding& holding : view.state().holdings) {
        if (layer == Layer::Blight && holding.blight > 0)
            paintWaypoint(painter, at(holding.triban()) + QPointF(0, 16), holding.blight, rust);
        if (layer != Layer::Trade || !holding.centre) continue;
        painter.setPen(QPen(gold, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at(holding.triban()), 11, 11);
    }
    if (layer != Layer::Trade) return;
    for (const Route& route : view.state().routes) {
        QPolygonF line;
        for (const TribanId land : courseOf(map, route)) line << at(land);
        painter.strokePath(smoothed(line), QPen(gold.darker(115), 2.2, Qt::DotLine, Qt::RoundCap));
    }
}

QString keyOf(Layer layer) {
    if (layer == Layer::Trade)
        return QObject::tr(
            "Rings are trade centres, and dotted lines the routes. Gold Tribans are traders.");
    if (layer == Layer::Blight)
        return QObject::tr(
            "A Triban with blight raises nothing in the winter. Black ones are desolated.");
    return QObject::tr("Your armies are in supply in the green Tribans.");
}

} // namespace periplus::ui
