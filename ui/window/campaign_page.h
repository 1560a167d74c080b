#pragma once

#include "ui/common/session.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace periplus::ui {

class LogStrip;
class MapView;

/// An open campaign: the bar with the main button, over one of its views.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    explicit CampaignPage(Session& session);

    MapView& map() { return *map_; }
    QTabBar& tabs() { return *tabs_; }

    /// Does what the main button says.
    void goOn();
    void beginNote();
    /// Selects the next of the player's fleets.
    void nextFleet();

    /// Keeps a note that is being written, and the layout. Returns false if the note is not safe.
    bool putAway();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    QWidget* makeMapPage();
    void addDieKeys();

    Session& session_;
    MapView* map_;
    LogStrip* strip_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    std::vector<QSplitter*> splitters_;
};

} // namespace periplus::ui
