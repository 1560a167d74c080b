#include "ui/press/roster_pages.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "ui/paint/hex_board.h"
#include "ui/press/table_map.h"

namespace periplus::ui {
namespace {

constexpr double numberWidth = 28;
constexpr double boxSize = 8;
constexpr double boxLine = 12;
constexpr double fatesWidth = 175;
constexpr double briefWidth = 210;

/// Each box is worth as little as lets them fit on one line.
int worthOfBox(int whole) {
    constexpr int mostBoxes = 50;
    for (const int worth : {1, 2, 5, 10, 20})
        if (whole <= worth * mostBoxes) return worth;
    return divideRoundingUp(whole, mostBoxes);
}

void drawBox(Pages& pages, QPointF at) {
    pages.painter().setPen(QPen(Qt::darkGray, 0.6));
    pages.painter().setBrush(Qt::NoBrush);
    pages.painter().drawRect(QRectF(at, QSizeF(boxSize, boxSize)));
}

/// In groups of `group`, which on land are stands.
void writeBoxes(Pages& pages, QPointF at, const battle::SheetLine& line, int group) {
    const int worth = worthOfBox(line.whole);
    pages.put({at, QSizeF(120, boxLine)},
              qs(fmt::format("{} {}{}", line.name, line.whole,
                             worth > 1 ? fmt::format(", in {}s", worth) : "")),
              sans(9));
    for (int box = 0; box < divideRoundingUp(line.whole, worth); ++box) {
        const int groups = box / group;
        drawBox(pages, at + QPointF(110 + box * (boxSize + 1) + groups * 4, 1));
    }
}

QString figuresOf(const Layout& layout, int unit, const std::vector<battle::SheetLine>& lines) {
    const battle::Setting::Entrant& entrant = layout.fight->field().setting().entrants[unit];
    std::string text = layout.fight->describe(unit);
    for (const battle::SheetLine& line : lines)
        if (line.whole == 0 && !line.isPassing)
            text += fmt::format(" · {}: {}", line.name, line.value);
    if (!entrant.isListed) return qs(text);
    std::vector<std::string> names;
    for (const Encounter::Unit& member : layout.scale.membersOf(entrant.unit.id - 1))
        names.push_back(member.name);
    constexpr int mostNamed = 6;
    if (countOf(names) > 1)
        text += "\nStands for " + (countOf(names) > mostNamed
                                       ? forcesText(layout.scale.full().element(), countOf(names))
                                       : listed(names));
    return qs(text);
}

void writeModel(Pages& pages, const Layout& layout, int unit) {
    const battle::Fight& fight = *layout.fight;
    const battle::Setting::Entrant& entrant = fight.field().setting().entrants[unit];
    std::vector<battle::SheetLine> lines = fight.sheetOf(unit);
    const QString figures = figuresOf(layout, unit, lines);
    std::erase_if(lines, [](const battle::SheetLine& line) { return line.whole == 0; });
    const double width = pages.rest().width() - numberWidth;
    // A few words go on the name's own line.
    const bool isBrief = lines.empty() && !figures.contains('\n') &&
                         QFontMetricsF(sans(9)).horizontalAdvance(figures) < briefWidth;
    const double textHeight = isBrief ? 0 : pages.heightOf(figures, sans(9), width);
    const QRectF strip = pages.take(21 + textHeight + boxLine * countOf(lines));
    pages.painter().setPen(QPen(Qt::lightGray, 0.5));
    pages.painter().drawLine(strip.topLeft(), strip.topRight());

    const QPointF corner = strip.topLeft() + QPointF(numberWidth, 3);
    pages.put(strip.adjusted(0, 3, 0, 0), numberOf(fight, unit), sans(12, QFont::Bold));
    const Encounter::Unit& own = entrant.unit;
    std::string title = capitalised(own.name) + (entrant.troops ? "" : ", " + classText(entrant)) +
                        (own.flagship ? ", flagship" : "");
    if (!own.kingdom.empty() && !entrant.troops) title += ", of " + own.kingdom;
    const QFont bold = sans(11, QFont::DemiBold);
    pages.put({corner, QSizeF(width, 14)},
              QFontMetricsF(bold).elidedText(qs(title), Qt::ElideRight,
                                             width - fatesWidth - (isBrief ? briefWidth : 0) - 10),
              bold);
    pages.put({corner + (isBrief ? QPointF(width - fatesWidth - briefWidth, 1) : QPointF(0, 14)),
               QSizeF(width, textHeight)},
              figures, sans(9));
    for (int i = 0; i < countOf(lines); ++i)
        writeBoxes(pages, corner + QPointF(0, 15 + textHeight + i * boxLine), lines[i],
                   entrant.troops ? fight.conditionOf(unit).perStand : 5);

    double left = strip.right() - fatesWidth;
    for (const char* fate :
         entrant.troops ? std::vector{"routed"} : std::vector{"sunk", "burnt", "captured"}) {
        if (!entrant.isListed) break;
        drawBox(pages, {left, corner.y() + 2});
        pages.put({left + boxSize + 3, corner.y(), 50, boxLine}, fate, sans(9));
        left += 56;
    }
}

} // namespace

void writeRosters(Pages& pages, const Layout& layout) {
    const battle::Field& field = layout.fight->field();
    for (const int number : {0, 1}) {
        const Encounter::Side& side = field.setting().encounter.sides[number];
        if (pages.rest().height() < 2 * Pages::inch) pages.turn();
        const QRectF strip = pages.take(36);
        pages.painter().fillRect(QRectF(strip.topLeft() + QPointF(0, 10), QSizeF(16, 16)),
                                 colourOf(field.setting().encounter, number));
        pages.put(
            strip.adjusted(numberWidth, 0, 0, 0),
            qs(fmt::format("{}{}, {}", side.name, side.leader ? " under " + side.leader->name : "",
                           number == 0 ? "attacking" : "defending")),
            serif(22), Qt::AlignVCenter);
        for (int unit = field.first(number); unit < field.last(number); ++unit)
            writeModel(pages, layout, unit);
        pages.take(std::min(14.0, pages.rest().height()));
    }
}

} // namespace periplus::ui
