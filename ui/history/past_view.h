#pragma once

#include "ui/common/canvas.h"
#include "ui/common/session.h"
#include "ui/paint/pieces.h"
#include "ui/paint/traces.h"

namespace periplus::ui {

/// The map or the board as it once was. It can be panned and zoomed, and takes no orders.
class PastView : public Canvas {
public:
    explicit PastView(const Session& session);

    void showMap(const Campaign& state, const std::vector<LogEntry>& events);
    void showBoard(std::shared_ptr<const battle::Fight> fight, std::vector<LogEntry> events);

private:
    const Session& session_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const ChartShapes> shapes_;
    Tints tints_; ///< empty unless the map is on show
    Tableau tableau_;
    std::shared_ptr<const battle::Fight> fight_;
    std::vector<LogEntry> blows_;
    Pieces pieces_;
    const Ink* ink_ = nullptr;
};

} // namespace periplus::ui
