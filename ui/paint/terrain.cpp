#include "ui/paint/terrain.h"

#include "ui/paint/hex_board.h"

#include <span>

namespace periplus::ui {
namespace {

/// From 0 to 1, and always the same for one hex.
double grain(Hex hex, int salt) {
    const double wave =
        std::sin(hex.column * 12.9898 + hex.row * 78.233 + salt * 37.719) * 43758.5453;
    return wave - std::floor(wave);
}

QPointF somewhereIn(Hex hex, int salt, double spread) {
    return centreOf(hex) + QPointF(grain(hex, salt) - 0.5, grain(hex, salt + 1) - 0.5) * spread;
}

/// Sorted, and with a ring beyond the board, so that a feature runs off its edge.
std::vector<Hex> hexesOf(const battle::Board& board, Terrain terrain) {
    std::vector<Hex> hexes;
    for (int column = -1; column <= board.width(); ++column)
        for (int row = -1; row <= board.height(); ++row)
            if (board.terrain(board.cellOf({std::clamp(column, 0, board.width() - 1),
                                            std::clamp(row, 0, board.height() - 1)})) == terrain)
                hexes.push_back({column, row});
    return hexes;
}

/// Fills the hexes with each colour in turn, out to its radius. Thick strokes between neighbours on
/// the edge give it long curves, not scallops.
void paintPatches(QPainter& painter, const std::vector<Hex>& hexes,
                  std::initializer_list<std::pair<QColor, double>> coats) {
    const auto isIn = [&](Hex hex) { return std::ranges::binary_search(hexes, hex); };
    const auto middle = [](Hex hex) { return somewhereIn(hex, 4, 0.2); };
    QList<QLineF> strokes;
    QList<QPointF> edge;
    std::vector<Hex> inner;
    for (const Hex hex : hexes) {
        std::vector<Hex> round;
        for (int way = 0; way < battle::directions; ++way)
            round.push_back(hexAt(centreOf(hex) + stepToward(way)));
        if (std::ranges::all_of(round, isIn)) {
            inner.push_back(hex);
            continue;
        }
        edge << middle(hex);
        for (const Hex other : round)
            if (isIn(other)) strokes << QLineF(middle(hex), middle(other));
    }
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, radius] : coats) {
        // One small shape at a time: Qt is slow to fill a path that overlaps itself.
        painter.setBrush(colour);
        for (const QPointF point : edge) painter.drawEllipse(point, radius, radius);
        for (const QLineF& line : strokes) {
            const QPointF out = QLineF::fromPolar(radius, line.angle() + 90).p2();
            painter.drawConvexPolygon(
                QPolygonF{line.p1() + out, line.p2() + out, line.p2() - out, line.p1() - out});
        }
    }
    for (const Hex hex : inner) painter.drawConvexPolygon(outlineOf(hex, 1.1));
}

void paintCoast(QPainter& painter, const std::vector<Hex>& land, const Ink& ink) {
    paintPatches(painter, land,
                 {{mix(ink.sea, ink.shallows, 0.3), 1.9},
                  {mix(ink.sea, ink.shallows, 0.7), 1.35},
                  {ink.coast, 0.99},
                  {ink.land, 0.95}});
    const QColor scrub = mix(ink.land, QColor(0x8a9a55), 0.3);
    painter.setPen(
        QPen(mix(scrub, ink.coast, 0.35), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(scrub);
    for (const Hex hex : land) {
        if (grain(hex, 1) > 0.3) continue;
        const QPointF foot = somewhereIn(hex, 2, 0.5) + QPointF(0, 0.15);
        painter.drawConvexPolygon(
            QPolygonF{foot + QPointF(-0.5, 0), foot + QPointF(-0.1, -0.5), foot + QPointF(0.5, 0)});
    }
}

void paintWoods(QPainter& painter, const std::vector<Hex>& woods, const QColor& ground) {
    const QColor leaf(0x3f7038);
    paintPatches(painter, woods, {{mix(ground, leaf, 0.3), 0.92}});
    painter.setPen(QPen(mix(ground, leaf, 0.85), 0.05));
    painter.setBrush(mix(ground, leaf, 0.55));
    for (const Hex hex : woods)
        for (int tree = 0; tree < 3; ++tree)
            painter.drawEllipse(somewhereIn(hex, 6 + 2 * tree, 0.3) + 0.27 * stepToward(2 * tree),
                                0.3, 0.3);
}

void paintMarsh(QPainter& painter, const std::vector<Hex>& marsh, const QColor& ground,
                const Ink& ink) {
    paintPatches(painter, marsh, {{mix(ground, ink.sea, 0.75), 0.92}});
    painter.setPen(
        QPen(mix(ink.seaText, QColor(0x3f7038), 0.5), 0.05, Qt::SolidLine, Qt::RoundCap));
    for (const Hex hex : marsh) {
        const QPointF foot = somewhereIn(hex, 2, 0.5);
        painter.drawLine(foot - QPointF(0.35, 0), foot + QPointF(0.35, 0));
        for (const double lean : {-0.2, 0.0, 0.2})
            painter.drawLine(foot + QPointF(lean / 2, 0), foot + QPointF(lean, -0.3));
    }
}

} // namespace

QColor groundOf(Element element, const Ink& ink) {
    return element == Element::Sea ? ink.sea : mix(ink.land, QColor(0x9db56a), 0.28);
}

void paintTerrain(QPainter& painter, const battle::Board& board, const Ink& ink) {
    if (board.element() == Element::Sea)
        return paintCoast(painter, hexesOf(board, Terrain::Land), ink);
    const QColor ground = groundOf(Element::Land, ink);
    const QColor earth(0xa87c3c);
    paintPatches(painter, hexesOf(board, Terrain::Hill),
                 {{mix(ground, earth, 0.7), 0.98},
                  {mix(ground, earth, 0.3), 0.9},
                  {mix(ground, earth, 0.42), 0.62}});
    paintMarsh(painter, hexesOf(board, Terrain::Marsh), ground, ink);
    paintPatches(painter, hexesOf(board, Terrain::Water), {{ink.coast, 0.95}, {ink.sea, 0.9}});
    paintWoods(painter, hexesOf(board, Terrain::Woods), ground);
}

} // namespace periplus::ui
