#include "ui/press/plates.h"

#include "core/base/algorithm.h"
#include "core/game/story.h"
#include "ui/paint/battle_scene.h"
#include "ui/paint/glyphs.h"
#include "ui/paint/hex_board.h"
#include "ui/paint/plots.h"
#include "ui/press/photographs.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace periplus::ui {
namespace {

constexpr int plateWidth = 900;
constexpr int posterWidth = 1500;
constexpr QSize battleSize(640, 440);
constexpr int plotWidth = 700;
constexpr int lossPlotHeight = 120;
constexpr int mostLossPlots = 5;

QImage sheet(QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::white);
    return image;
}

/// A plot for each of the kingdoms that lost the most, all to one scale.
void paintLosses(QPainter& painter, const std::vector<LedgerRow>& rows, const Campaign& state,
                 const PlotInk& ink) {
    std::vector<LedgerRow> totals = totalsOf(rows);
    std::ranges::stable_sort(totals, std::greater(),
                             [](const LedgerRow& row) { return totalOf(row.lost); });
    totals.resize(std::min(mostLossPlots, countOf(totals)));
    std::vector<LossPlot> plots;
    for (const LedgerRow& total : totals) {
        std::vector<LedgerRow> own;
        std::ranges::copy_if(rows, std::back_inserter(own),
                             [&](const LedgerRow& row) { return row.kingdom == total.kingdom; });
        plots.emplace_back(own);
        plots.back().shareScaleWith(plots.front());
    }
    for (int i = 0; i < countOf(plots); ++i) {
        const QRectF box(8, 6 + i * lossPlotHeight, plotWidth - 16, lossPlotHeight - 8);
        plots[i].shareScaleWith(plots.front());
        plots[i].paint(painter, box, ink);
        painter.setFont(sans(12, QFont::DemiBold));
        painter.drawText(box, 0, qs(state.kingdoms[totals[i].kingdom].name));
    }
}

} // namespace

const ChartShapes& Plates::shapes() {
    return shapes_ ? *shapes_ : shapes_.emplace(game_.world().map);
}

/// Every city, with some sea round it.
Camera Plates::mapCamera(int width) {
    const QRectF& cities = shapes().cities;
    const double margin = 0.07 * std::max(cities.width(), cities.height());
    const QRectF area = cities.adjusted(-margin, -margin / 2, margin, margin / 2) & shapes().frame;
    const double height = width * std::clamp(area.height() / area.width(), 0.4, 1.0);
    Camera camera{shapes().frame, QSizeF(width, std::round(height)), area.center()};
    camera.scale = camera.scaleToFit(area, 0);
    camera.keepOnMap();
    return camera;
}

QSize Plates::sizeOf(const Plate& plate) {
    switch (plate.kind) {
    case Plate::Map: return mapCamera(plateWidth).viewport.toSize();
    case Plate::Battle: return battleSize;
    case Plate::Photograph: return ui::sizeOf(game_.ask(&Annals::photograph, plate.id));
    case Plate::Strength: return {plotWidth, 240};
    case Plate::Losses: break;
    }
    return {plotWidth, 8 + lossPlotHeight * std::min(mostLossPlots, game_.state().kingdoms.size())};
}

QImage Plates::draw(const Plate& plate, double pixelRatio) {
    if (plate.kind == Plate::Battle) return drawBattle(plate, pixelRatio);
    if (plate.kind == Plate::Photograph)
        return imageOf(game_.ask(&Annals::photograph, plate.id),
                       QSize(plateWidth, plateWidth) * pixelRatio);
    if (plate.kind != Plate::Map) return drawLedger(plate, pixelRatio);
    return drawMap(game_.recall(endOf(game_, {plate.seasons.last}).step).state,
                   game_.log(plate.seasons), plateWidth, pixelRatio);
}

void Plates::paintForces(QPainter& painter, const Camera& camera, const Campaign& state,
                         std::span<const LogEntry> events, const Wrecks& wrecks) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(camera.origin());
    paintWrecks(painter, game_.world().map, wrecks, camera.scale, Ink::paper());
    painter.resetTransform();
    tableau_.set(game_.world(), shapes(), state, events, Ink::paper());
    tableau_.paint(painter, camera.view(), camera.viewport);
    painter.setPen(QPen(Ink::paper().coast, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF({}, camera.viewport));
}

QImage Plates::drawMap(const Campaign& state, std::span<const LogEntry> events, int width,
                       double pixelRatio, const Wrecks& wrecks) {
    const Camera camera = mapCamera(width);
    const QSize size = camera.viewport.toSize();
    if (!chart_ || chart_->pixels() != size * pixelRatio)
        chart_.emplace(shapes(), Ink::paper(), camera.view(), size, pixelRatio);
    QImage image = chart_->with(tintsOf(game_.world().map, state));
    QPainter painter(&image);
    paintForces(painter, camera, state, events, wrecks);
    return image;
}

std::string Plates::mapAsPng(const Campaign& state, std::span<const LogEntry> events,
                             const Wrecks& wrecks) {
    return encoded(drawMap(state, events, posterWidth, 2, wrecks), "png");
}

std::string Plates::mapAsSvg(const Campaign& state, std::span<const LogEntry> events,
                             const Wrecks& wrecks) {
    const Camera camera = mapCamera(posterWidth);
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(camera.viewport.toSize());
    svg.setViewBox(QRectF({}, camera.viewport));
    svg.setTitle(qs(dateText(state.now().date())));
    svg.setDescription("Coasts from Natural Earth");
    QPainter painter(&svg);
    paintChart(painter, shapes(), tintsOf(game_.world().map, state), Ink::paper(), camera.view(),
               camera.viewport.toSize());
    paintForces(painter, camera, state, events, wrecks);
    painter.end();
    return buffer.data().toStdString();
}

QImage Plates::drawBattle(const Plate& plate, double pixelRatio) const {
    std::vector<Moment> moments = game_.ask(&Annals::moments, SeasonId{plate.seasons.first});
    std::erase_if(moments, [&](const Moment& moment) {
        return moment.battle != plate.id || moment.turn != plate.turn;
    });
    const auto fight = moments.empty() ? nullptr : game_.recall(moments.back().step).fight;
    if (!fight) return sheet(battleSize, pixelRatio);
    std::vector<LogEntry> events = game_.log(plate.seasons);
    std::erase_if(events, [&](const LogEntry& entry) {
        return entry.step < moments.front().step || entry.step > moments.back().step;
    });

    const battle::Field& field = fight->field();
    const QRectF theatre = theatreOf(field, events);
    Camera camera{frameOf(field.board()), battleSize, theatre.center()};
    camera.scale = camera.scaleToFit(theatre, 0);
    camera.keepOnMap();
    QImage image = BoardPicture(field.board(), Ink::paper(), camera.scale * pixelRatio)
                       .render(camera.view(), battleSize, pixelRatio);
    QPainter painter(&image);
    Pieces pieces;
    paintScene(painter, camera.view(), *fight, events, pieces);

    painter.setFont(sans(15, QFont::DemiBold));
    QRectF key(0, 8, 0, 24);
    for (const int side : {0, 1}) {
        const Encounter& encounter = field.setting().encounter;
        const QString name = qs(encounter.sides[side].name);
        key = {key.right() + 8, key.top(), painter.fontMetrics().horizontalAdvance(name) + 16.0,
               key.height()};
        painter.fillRect(key, colourOf(encounter, side));
        painter.setPen(legibleOn(colourOf(encounter, side)));
        painter.drawText(key, Qt::AlignCenter, name);
    }
    return image;
}

QImage Plates::drawLedger(const Plate& plate, double pixelRatio) {
    const PlotInk ink{Ink::paper().text, 0x6b5d45, 0xdfdbd1, Qt::white};
    const std::vector<LedgerRow> rows = game_.ledger({.seasons = plate.seasons});
    QImage image = sheet(sizeOf(plate), pixelRatio);
    QPainter painter(&image);
    if (plate.kind == Plate::Strength)
        StrengthPlot(rows, game_.state())
            .paint(painter, QRectF({}, sizeOf(plate)).adjusted(8, 6, -4, -4), ink,
                   StrengthPlot::Names::Beside);
    else
        paintLosses(painter, rows, game_.state(), ink);
    return image;
}

} // namespace periplus::ui
