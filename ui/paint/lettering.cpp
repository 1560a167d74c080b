#include "ui/paint/lettering.h"

#include "core/campaign/politics.h"
#include "ui/paint/chart_shapes.h"
#include "ui/paint/glyphs.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainterPath>
#include <QtMath>

#include <span>

namespace periplus::ui {
namespace {

constexpr int nearRings = 3;
constexpr int allRings = 20;
constexpr double dotRadius = 5;
constexpr double spill = 6; ///< of a counter's shadow and stars

QFont fontOf(const Lettering::Name& name) {
    QFont font = name.isSea() ? serif(17, true) : serif(name.capital ? 14 : 15);
    if (name.isSea() || name.capital)
        font.setLetterSpacing(QFont::AbsoluteSpacing, name.isSea() ? 3 : 0.8);
    return font;
}

QSizeF sizeOf(const Lettering::Name& name) {
    return {std::ceil(QFontMetricsF(fontOf(name)).horizontalAdvance(name.text)) + 5,
            name.isSea() ? 20.0 : 17.0};
}

QRectF centredOn(QPointF centre, QSizeF size) {
    return {QPointF(std::round(centre.x() - size.width() / 2),
                    std::round(centre.y() - size.height() / 2)),
            size};
}

/// A box that just clears a circle round a point, in some direction from it.
QRectF beside(QPointF point, QSizeF size, QPointF direction, double gap) {
    const double toEdge = std::min(size.width() / 2 / std::max(std::abs(direction.x()), 0.01),
                                   size.height() / 2 / std::max(std::abs(direction.y()), 0.01));
    return centredOn(point + direction * (toEdge + gap), size);
}

std::optional<QRectF> placeCity(const Occupancy& taken, QPointF dot, const Lettering::Name& name,
                                const QRectF& shown) {
    const QSizeF size = name.size;
    const double x = (size.width() / 2 + dotRadius + 1) * (name.seaward.x() > 0 ? -1 : 1);
    const double y = (size.height() / 2 + dotRadius + 1) * (name.seaward.y() > 0 ? -1 : 1);
    for (const QPointF offset : {QPointF(x, 0), QPointF(x, y / 2), QPointF(0, y), QPointF(-x, 0),
                                 QPointF(x, -y / 2), QPointF(-x, y / 2), QPointF(0, -y),
                                 QPointF(-x, -y / 2), QPointF(x * 0.8, y), QPointF(-x * 0.8, y)})
        if (const QRectF box = centredOn(dot + offset, size);
            shown.contains(box) && taken.isFree(box))
            return box;
    return std::nullopt;
}

std::optional<QRectF> placeSea(const Occupancy& taken, QPointF at, QSizeF size,
                               const QRectF& shown) {
    for (const double down : {0, 20, -20, 40, -40})
        if (const QRectF box = centredOn(at + QPointF(0, down), size);
            shown.contains(box) && taken.isFree(box))
            return box;
    return std::nullopt;
}

/// Searches outward, ring by ring, starting on each ring from the side that the counter leans to.
std::optional<QRectF> placeCounter(const Occupancy& taken, QPointF anchor, const Counter& counter,
                                   const QRectF& shown, int rings) {
    const QSizeF size = counter.size();
    const auto fits = [&](const QRectF& box) {
        return shown.contains(box) && taken.isFree(box.adjusted(-1, -2, 1, 2));
    };
    const QRectF onTheSpot = centredOn(anchor, size);
    const bool atSea = counter.leaning.isNull();
    if (atSea && fits(onTheSpot)) return onTheSpot;
    const double start =
        atSea ? std::numbers::pi / 2 : std::atan2(counter.leaning.y(), counter.leaning.x());
    for (int ring = 0; ring < rings; ++ring) {
        for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}) {
            const double angle = start + turn * std::numbers::pi / 6;
            const QRectF box = beside(anchor, size, {std::cos(angle), std::sin(angle)},
                                      (atSea ? 0 : 9) + 6 * ring + ring * ring / 2.0);
            if (fits(box)) return box;
        }
    }
    return std::nullopt;
}

void paintName(QPainter& painter, QPointF corner, const Lettering::Name& name, const Ink& ink) {
    const QFont font = fontOf(name);
    const QPointF baseline = corner + QPointF(2, name.size.height() - 4.5);
    QPainterPath letters;
    letters.addText(baseline, font, name.text);
    QColor halo = ink.halo;
    halo.setAlpha(190);
    if (!name.isSea())
        painter.strokePath(letters, QPen(halo, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, name.isSea() ? ink.seaText : ink.text);
    painter.strokePath(letters, QPen(name.isSea() ? ink.seaText : ink.text, 0.25));
}

/// Anything else, such as SVG, gets outlines and not the pictures that make a frame quick.
bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void keep(Occupancy& taken, Lettering::Name& name, std::optional<QRectF> box) {
    name.box = box;
    if (box) taken.take(*box);
}

void dropNamesUnder(const QRectF& counter, std::vector<Lettering::Name>& names) {
    for (Lettering::Name& name : names)
        if (name.box && name.box->intersects(counter)) name.box.reset();
}

} // namespace

template <class Visit>
void Occupancy::forEachCell(const QRectF& box, Visit visit) {
    constexpr double cell = 96;
    for (int x = qFloor(box.left() / cell); x <= qFloor(box.right() / cell); ++x)
        for (int y = qFloor(box.top() / cell); y <= qFloor(box.bottom() / cell); ++y)
            visit(std::pair(x, y));
}

bool Occupancy::isFree(const QRectF& box) const {
    bool free = true;
    forEachCell(box, [&](auto key) {
        const auto cell = free ? cells_.find(key) : cells_.end();
        if (cell != cells_.end())
            free = std::ranges::none_of(cell->second,
                                        [&](const QRectF& other) { return other.intersects(box); });
    });
    return free;
}

void Occupancy::take(const QRectF& box) {
    forEachCell(box, [&](auto key) { cells_[key].push_back(box); });
}

void Lettering::update(const World& world, const Campaign& state, const Ink& theme) {
    const Ink& ink = inkOn(world.map, theme);
    std::vector<Name> old = std::exchange(names_, {});
    if (std::exchange(ink_, &ink) != &ink) old.clear();
    for (const Triban& triban : world.map) {
        if (!triban.isLand()) continue;
        const Kingdom* owner = state.kingdoms.find(ownerOf(state, triban.id));
        const bool capital = owner && owner->capital == triban.id;
        names_.push_back(
            {.text = capital ? qs(triban.name).toUpper() : qs(triban.name),
             .anchor = toQt(triban.centre),
             .city = triban.id,
             .seaward = triban.port ? toQt(world.map[triban.harbour].centre) - toQt(triban.centre)
                                    : QPointF(),
             .capital = capital,
             .port = triban.port,
             .owner = owner ? owner->id : KingdomId{},
             .colour = owner ? colourOf(*owner) : QColor(0x7a756a)});
    }
    std::ranges::stable_sort(names_, std::greater(),
                             [](const Name& name) { return std::pair(name.capital, name.port); });
    for (const Caption& sea : world.map.scenery().seas)
        names_.push_back({.text = qs(sea.name).toUpper(), .anchor = toQt(sea.at)});
    for (std::size_t i = 0; i < names_.size(); ++i) {
        Name& name = names_[i];
        const bool same = i < old.size() && old[i].text == name.text && old[i].city == name.city;
        if (same) name.image = old[i].image;
        name.size = same ? old[i].size : sizeOf(name);
    }
    pieces_.clear();
    for (const Counter& counter : countersOf(world, state)) pieces_.push_back({counter});
}

// Capitals choose first, and then fleets at sea, since only their place says where they are. Then
// come the other cities' names, which give way only to a counter that would otherwise stand far
// from its city.
void Lettering::arrange(double scale, const QRectF& shown, Detail detail,
                        const std::vector<QRectF>& reserved) {
    if (detail == Detail::Capitals) {
        std::erase_if(names_, [](const Name& name) { return !name.capital; });
        pieces_.clear();
    }
    scale_ = scale;
    const QRectF page(shown.topLeft() * scale, shown.size() * scale);
    Occupancy taken;
    for (const QRectF& box : reserved) taken.take(box);

    for (const Name& name : names_)
        if (!name.isSea()) taken.take(centredOn(name.anchor * scale, QSizeF(2, 2) * dotRadius));
    for (Name& name : names_)
        keep(taken, name,
             name.capital ? placeCity(taken, name.anchor * scale, name, page) : std::nullopt);
    Occupancy fixed = taken; // what a counter may not displace
    const auto stand = [&](Piece& piece) {
        const QPointF anchor = piece.counter.anchor * scale;
        std::optional<QRectF> box = placeCounter(taken, anchor, piece.counter, page, nearRings);
        const bool crowded = !box;
        if (crowded) box = placeCounter(fixed, anchor, piece.counter, page, allRings);
        piece.box = box.value_or(centredOn(anchor, piece.counter.size()));
        taken.take(piece.box);
        fixed.take(piece.box);
        if (crowded) dropNamesUnder(piece.box, names_);
    };
    for (Piece& piece : pieces_)
        if (piece.counter.leaning.isNull()) stand(piece);
    for (Name& name : names_)
        if (!name.isSea() && !name.capital)
            keep(taken, name, placeCity(taken, name.anchor * scale, name, page));
    for (Piece& piece : pieces_)
        if (!piece.counter.leaning.isNull()) stand(piece);
    for (Name& name : names_)
        if (name.isSea()) keep(taken, name, placeSea(taken, name.anchor * scale, name.size, page));
}

// A port's mark is filled with its owner's colour, and any other city's is hollow.
void Lettering::paintNames(QPainter& painter, const QRectF& visible,
                           const QRectF& keepClear) const {
    const Ink& ink = *ink_;
    for (const Name& name : names_) {
        const QPointF dot = name.anchor * scale_;
        if (!name.isSea() && visible.contains(dot))
            paintEmblem(painter, dot, name.capital ? 4.4 : 3, name.owner,
                        name.port ? name.colour : ink.halo, ink.text);
        if (!name.box || !name.box->intersects(visible) || name.box->intersects(keepClear))
            continue;
        if (!paintsPixels(painter)) {
            paintName(painter, name.box->topLeft(), name, ink);
            continue;
        }
        if (name.image.isNull())
            name.image = picture(name.size, painter.device()->devicePixelRatioF(),
                                 [&](QPainter& own) { paintName(own, {}, name, ink); });
        painter.drawImage(name.box->topLeft(), name.image);
    }
}

void Lettering::paintTethers(QPainter& painter) const {
    for (const auto& [counter, box, image] : pieces_) {
        const QPointF anchor = counter.anchor * scale_;
        if (box.contains(anchor)) continue;
        painter.setPen(QPen(counter.colour, 1.6));
        painter.drawLine(anchor, box.center());
    }
}

void Lettering::paintPiece(QPainter& painter, const Piece& piece) {
    const QRectF& box = piece.box;
    if (!paintsPixels(painter)) return paintCounter(painter, box, piece.counter);
    if (piece.image.isNull())
        piece.image =
            picture(box.size() + QSizeF(2, 2) * spill, painter.device()->devicePixelRatioF(),
                    [&](QPainter& own) {
                        paintCounter(own, {QPointF(spill, spill), box.size()}, piece.counter);
                    });
    painter.drawImage(box.topLeft() - QPointF(spill, spill), piece.image);
}

} // namespace periplus::ui
