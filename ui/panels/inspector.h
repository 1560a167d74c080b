#pragma once

#include "ui/common/widgets.h"
#include "ui/map/pointing.h"

namespace periplus::ui {

/// The pane beside the map: the waiting decision, the selection, and the order under the pointer.
class Inspector : public CardColumn {
public:
    explicit Inspector(Session& session);

    void pointAt(const Target& target);

private:
    void refresh();
    void showOrder(const std::optional<Action>& order);

    Session& session_;
    WhenShown* refresher_;
    QWidget* orderPane_ = nullptr;
    bool showsPointedOrder_ = false;
};

} // namespace periplus::ui
