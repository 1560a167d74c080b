#include "ui/press/battle_sheet.h"

#include "core/base/algorithm.h"
#include "core/chronicle/words.h"
#include "ui/paint/hex_board.h"
#include "ui/press/reference_page.h"
#include "ui/press/roster_pages.h"
#include "ui/press/table_map.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace periplus::ui {
namespace {

void writeSetUp(Pages& pages, const Layout& layout) {
    const Encounter& encounter = layout.scale.encounter();
    pages.write(encounter.name, serif(34), 0);
    pages.write(fmt::format("{} · {} against {} · {}", encounter.summary, encounter.sides[0].name,
                            encounter.sides[1].name, layout.ruleset.title),
                serif(17, true), 12);
    for (const std::string& line : layout.story) pages.write(line, serif(15), 3);

    const int own = 1 - layout.enemy;
    const int units =
        countOf(layout.scale.full().sides[0].units) + countOf(layout.scale.full().sides[1].units);
    std::string text =
        fmt::format("The table is {}, with north at the top. The map suggests a way to draw up {}. "
                    "Set up that side first, and only then read the last page.",
                    tableSizeText(layout), encounter.sides[own].name);
    if (layout.scale.size() < units)
        text += fmt::format(" Here {} models stand for {}.", layout.scale.size(),
                            forcesText(encounter.element(), units));
    if (encounter.element() == Element::Land)
        text += " Hills are brown, woods green and marsh blue.";
    pages.take(8);
    pages.write(text, sans(11), 6);
    paintTableMap(pages.painter(), pages.take(std::max(4 * Pages::inch, pages.rest().height())),
                  layout, own);
}

void writeCounter(Pages& pages, const QRectF& box, const Layout& layout, int unit) {
    const battle::Setting& setting = layout.fight->field().setting();
    const battle::Setting::Entrant& entrant = setting.entrants[unit];
    QPainter& painter = pages.painter();
    painter.setPen(QPen(Qt::gray, 0.5));
    painter.setBrush(mix(colourOf(setting.encounter, entrant.side), Qt::white, 0.9));
    painter.drawRect(box);
    const double caption = 0.24 * box.height();
    painter.save();
    painter.translate(box.center() - QPointF(0, caption / 2));
    paintCounter(painter, *layout.fight, unit, box.height() - caption);
    painter.restore();
    const QFont font = sans(qRound(std::min(10.0, caption * 0.38)));
    const auto fitted = [&](const std::string& text) {
        return QFontMetricsF(font).elidedText(qs(text), Qt::ElideRight, box.width() - 8);
    };
    pages.put(box.adjusted(0, box.height() - caption - 1, 0, 0),
              fitted(capitalised(entrant.unit.name)) + '\n' +
                  fitted(entrant.unit.figures ? counted(*entrant.unit.figures, "figure", "figures")
                                              : classText(entrant)),
              font, Qt::AlignCenter);
}

void writeCounters(Pages& pages, const Layout& layout) {
    const int inches = std::clamp(layout.tabletop.inchesToHex, 1, 3);
    pages.write("Counters", serif(24), 2);
    pages.write(
        fmt::format("Print at full size, so that each is {} square. Its front is at the top.",
                    counted(inches, "inch", "inches")),
        sans(11), 8);
    const double size = inches * Pages::inch;
    const int across = static_cast<int>(pages.rest().width() / size);
    QRectF strip;
    for (int unit = 0; unit < layout.fight->field().size(); ++unit) {
        if (unit % across == 0) strip = pages.take(size);
        writeCounter(pages, {strip.left() + unit % across * size, strip.top(), size, size}, layout,
                     unit);
    }
}

std::string wingText(const Layout& layout, const battle::Plan::Wing& wing, std::string_view name) {
    std::vector<int> ids;
    for (const int unit : wing.units)
        ids.push_back(layout.fight->field().setting().entrants[unit].unit.id);
    std::ranges::sort(ids);
    std::vector<std::string> numbers;
    for (const int id : ids) numbers.push_back(std::to_string(id));
    const int hexes = battle::distance(wing.from, wing.to);
    const int inches = hexes * layout.tabletop.inchesToHex;
    const std::string move = hexes <= 1 ? "holds its ground"
                                        : fmt::format("follows its arrow for about {}",
                                                      inches > 0 ? counted(inches, "inch", "inches")
                                                                 : counted(hexes, "hex", "hexes"));
    const std::string grips =
        wing.turn == 0 ? "stays out of the fight if it can"
                       : fmt::format("expects to close in {} {}",
                                     layout.fight->goesUnitByUnit() ? "round" : "turn", wing.turn);
    return fmt::format("{} ({}) {}, and {}.", name, listed(numbers), move, grips);
}

void writePlan(Pages& pages, const Layout& layout) {
    const Encounter::Side& enemy = layout.scale.encounter().sides[layout.enemy];
    const battle::Plan plan = planOf(*layout.fight, layout.enemy);
    pages.write("The plan of " + (enemy.leader ? enemy.leader->name : enemy.name), serif(24), 0);
    pages.write("Read this only when you have set up your own side.", serif(15, true), 8);
    constexpr std::array names{"His left", "His centre", "His right"};
    for (std::size_t wing = 0; wing < plan.wings.size(); ++wing)
        pages.write(wingText(layout, plan.wings[wing],
                             plan.wings.size() == 1 ? "His whole force" : names[wing]),
                    sans(12), 3);
    pages.take(5);
    for (const std::string& habit : layout.tabletop.habits) pages.write("• " + habit, sans(12), 1);
    pages.write(
        plan.breaksOffAt > 0
            ? fmt::format(
                  "• Break off if you are losing, once about {}0% of your strength is gone.",
                  std::lround(plan.breaksOffAt * 10))
            : "• Break off only if you are clearly beaten.",
        sans(12), 10);
    paintTableMap(pages.painter(), pages.rest(), layout, layout.enemy, &plan);
}

} // namespace

Paper usualPaper() {
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4;
}

QPageSize pageSizeOf(Paper paper) {
    return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4};
}

void printBattleSheet(QPagedPaintDevice& device, const Layout& layout) {
    Pages pages(device,
                qs(layout.scale.encounter().name + ", " + layout.scale.encounter().summary));
    writeSetUp(pages, layout);
    for (const auto write : {writeRosters, writeReference, writeCounters, writePlan}) {
        pages.turn();
        write(pages, layout);
    }
}

std::string battleSheetAsPdf(const Layout& layout, Paper paper) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(qs(layout.scale.encounter().name));
    writer.setCreator("Periplus");
    writer.setResolution(qRound(Pages::inch));
    writer.setPageSize(pageSizeOf(paper));
    printBattleSheet(writer, layout);
    return buffer.data().toStdString();
}

} // namespace periplus::ui
