#pragma once

#include "core/campaign/state.h"
#include "core/campaign/world.h"
#include "ui/common/canvas.h"
#include "ui/paint/traces.h"

namespace periplus::ui {

/// A world with its kingdoms and forces and, in the editor, the links between its Tribans.
class WorldCanvas : public Canvas {
public:
    WorldCanvas();

    void showWorld(const std::shared_ptr<const World>& world, const Campaign& state);
    void showLinks(bool on);
    void pick(TribanId triban);
    TribanId picked() const { return picked_; }
    TribanId tribanAt(QPointF point) const { return shapes_->tribanAt(point); }

private:
    void paintLinks(QPainter& painter, const QTransform& view) const;

    std::shared_ptr<const World> world_;
    std::shared_ptr<const ChartShapes> shapes_;
    Tints tints_;
    Tableau tableau_;
    TribanId picked_;
    bool linked_ = false;
};

} // namespace periplus::ui
