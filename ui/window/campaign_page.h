#pragma once

#include "ui/common/session.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabBar;

namespace periplus::ui {

class BoardView;
class Hand;
class LogStrip;
class MapView;

/// An open campaign: the bar with the main button, over one of its views.
class CampaignPage : public QWidget {
    Q_OBJECT

public:
    explicit CampaignPage(Session& session);

    /// There is no map for a battle played alone.
    MapView& map() { return *map_; }
    BoardView& board() { return *board_; }
    Hand& hand() { return *hand_; }
    QTabBar& tabs() { return *tabs_; }

    /// Does what the main button says.
    void goOn();
    /// The same, and on until something needs the player.
    void playOn();
    void beginNote();
    /// Selects the next of the player's forces or, on the hexes, of his ships.
    void nextFleet();
    /// These act on the map or the board, whichever is on show.
    void zoomBy(double factor);
    void showAll();

    /// Keeps a note that is being written, and the layout. Returns false if the note is not safe.
    bool putAway();

Q_SIGNALS:
    /// A battle played alone is over, and the player has seen it.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeBar();
    QWidget* makeMapPage();
    void addDieKeys();
    /// Returns whether it was on show.
    bool dismissRecap();

    Session& session_;
    MapView* map_;
    Hand* hand_;
    BoardView* board_;
    LogStrip* strip_;
    QTabBar* tabs_;
    QStackedWidget* views_;
    QWidget* recap_ = nullptr;
    std::vector<QSplitter*> splitters_;
};

} // namespace periplus::ui
