#pragma once

#include "ui/battle/hand.h"
#include "ui/common/widgets.h"

namespace periplus::ui {

/// The pane beside the board: whose move it is, how the fleets stand, and the ship in hand.
class BattlePanel : public CardColumn {
public:
    BattlePanel(Session& session, Hand& hand);

private:
    void refresh();
    void showHand();
    QWidget* turnCard(const battle::Fight& fight);
    QWidget* sideCard(const battle::Fight& fight, int side);
    /// Keeps the computer playing while it has both sides, until the player pauses or undoes.
    void setWatching(bool watching);
    bool isComputersAlone() const;

    Session& session_;
    Hand& hand_;
    WhenShown* refresher_;
    QWidget* handPane_ = nullptr;
    QTimer metronome_;
    bool wasComputersAlone_ = false;
};

} // namespace periplus::ui
