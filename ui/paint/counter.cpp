#include "ui/paint/counter.h"

#include "core/campaign/forces.h"
#include "ui/paint/chart_shapes.h"
#include "ui/paint/glyphs.h"

namespace periplus::ui {
namespace {

constexpr double height = 22;
constexpr double emblemWidth = 15;
constexpr double galleyWidth = 23;
constexpr double standardWidth = 13;

double widthOf(int number) {
    return 8.0 * static_cast<double>(std::to_string(number).size()) + 4;
}

QPointF unit(QPointF vector) {
    const double length = std::hypot(vector.x(), vector.y());
    return length > 0 ? vector / length : QPointF(0, 1);
}

} // namespace

QSizeF Counter::size() const {
    return {emblemWidth + (fleet ? galleyWidth : 0) + (ships > 0 ? widthOf(ships) : 0) +
                (units > 0 ? standardWidth + widthOf(units) : 0) + 2,
            height};
}

std::vector<Counter> countersOf(const World& world, const Campaign& state) {
    const auto centre = [&](TribanId triban) { return toQt(world.map[triban].centre); };
    std::vector<Counter> counters;
    for (const Fleet& fleet : state.fleets)
        counters.push_back(
            {.fleet = fleet.id,
             .kingdom = fleet.kingdom,
             .colour = colourOf(state.kingdoms[fleet.kingdom]),
             .ships = fleet.size(),
             .units = unitsAboard(state, fleet),
             .rank = rankOf(world.rules, state, fleet.leader),
             .beached = fleet.beached,
             .anchor = centre(fleet.berth ? fleet.berth : fleet.water),
             .leaning = fleet.berth ? unit(centre(fleet.water) - centre(fleet.berth)) : QPointF(),
             .ghost = fleet.seenAgo.has_value()});
    for (const Army& army : state.armies) {
        if (!army.place) continue;
        const TribanId harbour = world.map[army.place].harbour;
        counters.push_back(
            {.army = army.id,
             .kingdom = army.kingdom,
             .colour = colourOf(state.kingdoms[army.kingdom]),
             .units = army.units,
             .rank = army.leader ? rankOf(world.rules.leaders, state.leaders[army.leader].landScore)
                                 : Rank::None,
             .anchor = centre(army.place),
             .leaning = unit(harbour ? centre(army.place) - centre(harbour) : QPointF()),
             .ghost = army.seenAgo.has_value(),
             .besieging = army.siege > 0});
    }
    return counters;
}

// A fleet is a solid counter, and an army a pale one.
void paintCounter(QPainter& painter, const QRectF& box, const Counter& counter) {
    const double opacity = painter.opacity();
    painter.setOpacity(counter.ghost ? opacity * 0.45 : opacity);
    const QColor ground = counter.fleet ? counter.colour : mix(Qt::white, counter.colour, 0.1);
    const QColor figure = counter.fleet ? legibleOn(ground) : counter.colour.darker(120);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 55));
    painter.drawRoundedRect(box.translated(0.5, 1.5), 5, 5);
    painter.setPen(QPen(figure, 1));
    painter.setBrush(ground);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    paintEmblem(painter, {box.left() + 9, box.center().y()}, 2.8, counter.kingdom, figure, figure);

    painter.setBrush(figure);
    painter.setFont(sans(12, QFont::Bold));
    double x = box.left() + emblemWidth;
    const auto write = [&](int number) {
        painter.drawText(QRectF(x, box.top(), widthOf(number), height),
                         Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
        x += widthOf(number);
    };
    if (counter.fleet) {
        paintGalley(painter, {x + 1, box.top() + 4, galleyWidth - 2, 14});
        x += galleyWidth;
    }
    if (counter.ships > 0) write(counter.ships);
    if (counter.units > 0) {
        paintStandard(painter, {x + 1, box.top() + 3, standardWidth - 2, 15});
        x += standardWidth;
        write(counter.units);
    }
    if (counter.fleet && !counter.leaning.isNull())
        paintBerth(painter, box.topLeft() + QPointF(1, 0.5), counter.beached);
    if (counter.besieging) paintBattleMark(painter, box.topLeft() + QPointF(1, 1), 5.5);
    painter.setPen(QPen(QColor(0x6b4a00), 0.7));
    painter.setBrush(QColor(0xffd23e));
    for (int star = 0; star < static_cast<int>(counter.rank); ++star)
        paintStar(painter, box.topRight() + QPointF(-4 - 9 * star, 1), 5);
    painter.setOpacity(opacity);
}

} // namespace periplus::ui
