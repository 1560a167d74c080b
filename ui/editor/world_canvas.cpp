#include "ui/editor/world_canvas.h"

namespace periplus::ui {

WorldCanvas::WorldCanvas() {
    overlay = [this](QPainter& painter, const Camera& seen) {
        paintLinks(painter, seen.view());
        tableau_.paint(painter, seen.view(), size());
    };
}

void WorldCanvas::showWorld(const std::shared_ptr<const World>& world, const Campaign& state) {
    const bool isNew = std::exchange(world_, world) != world;
    if (isNew) shapes_ = std::make_shared<ChartShapes>(world->map);
    const Tints tints = tintsOf(world->map, state);
    if (std::exchange(tints_, tints) != tints || isNew)
        display(shapes_->frame, chartRenderer(shapes_, tints));
    tableau_.set(*world, *shapes_, state, {}, Ink::current());
    update();
}

void WorldCanvas::showLinks(bool on) {
    linked_ = on;
    update();
}

void WorldCanvas::pick(TribanId triban) {
    picked_ = triban;
    update();
}

void WorldCanvas::paintLinks(QPainter& painter, const QTransform& view) const {
    const Map& map = world_->map;
    const Ink& ink = inkOn(map, Ink::current());
    const auto centreOf = [&](TribanId id) { return view.map(toQt(map[id].centre)); };
    painter.save();
    painter.setPen(QPen(ink.seaText, 0.8));
    painter.setBrush(ink.halo);
    for (const Triban& triban : map) {
        if (!linked_ ||
            !rect().marginsAdded({200, 200, 200, 200}).contains(centreOf(triban.id).toPoint()))
            continue;
        for (const TribanId other : triban.neighbours)
            if (triban.id < other) painter.drawLine(centreOf(triban.id), centreOf(other));
        if (!triban.isLand()) painter.drawEllipse(centreOf(triban.id), 3, 3);
    }
    if (picked_) {
        QColor wash = ink.selection;
        wash.setAlphaF(0.25F);
        painter.fillPath(pathOf((*shapes_)[picked_], view), wash);
        painter.setPen(QPen(ink.selection, 2.5));
        if (linked_)
            for (const TribanId other : map[picked_].neighbours)
                painter.drawLine(centreOf(picked_), centreOf(other));
    }
    painter.restore();
}

} // namespace periplus::ui
