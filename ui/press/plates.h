#pragma once

#include "core/game/game.h"
#include "ui/paint/camera.h"
#include "ui/paint/chart.h"
#include "ui/paint/traces.h"

namespace periplus::ui {

/// Draws the diary's pictures from a campaign's past, in the colours of paper.
class Plates {
public:
    explicit Plates(const Game& game) : game_(game) {}

    /// In pixels, before any `pixelRatio`.
    QSize sizeOf(const Plate& plate);
    QImage draw(const Plate& plate, double pixelRatio);

    /// The map at a moment, with the traces of some events, as the bytes of a file.
    std::string mapAsPng(const Campaign& state, std::span<const LogEntry> events,
                         const Wrecks& wrecks);
    std::string mapAsSvg(const Campaign& state, std::span<const LogEntry> events,
                         const Wrecks& wrecks);

private:
    const ChartShapes& shapes();
    Camera mapCamera(int width);
    QImage drawMap(const Campaign& state, std::span<const LogEntry> events, int width,
                   double pixelRatio, const Wrecks& wrecks = {});
    void paintForces(QPainter& painter, const Camera& camera, const Campaign& state,
                     std::span<const LogEntry> events, const Wrecks& wrecks);
    QImage drawBattle(const Plate& plate, double pixelRatio) const;
    QImage drawLedger(const Plate& plate, double pixelRatio);

    const Game& game_;
    std::optional<ChartShapes> shapes_;
    Tableau tableau_;
    std::optional<ChartSheet> chart_;
};

} // namespace periplus::ui
