#pragma once

#include "ui/common/session.h"

#include <QListWidget>

namespace periplus::ui {

/// Every kingdom's fleets and armies, the player's first.
class ForceList : public QListWidget {
public:
    explicit ForceList(Session& session);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void addKingdom(const Kingdom& kingdom);
    void addRow(const Selection& thing, const std::string& name, const std::string& detail,
                int count);
    void followSelection();

    Session& session_;
    std::vector<Selection> things_; ///< for each row
};

} // namespace periplus::ui
