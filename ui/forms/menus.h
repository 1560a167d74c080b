#pragma once

// All that can be done with a thing. What cannot be done now is greyed out, with its reason.

#include "ui/common/session.h"

class QMenu;
class QPoint;
class QWidget;

namespace periplus::ui {

QMenu* menuFor(Session& session, const Selection& selection, QWidget* parent);

/// For the selected fleet or army, and a Triban.
QMenu* placeMenu(Session& session, TribanId place, QWidget* parent);

QMenu* leaderMenu(Session& session, FleetId fleet, QWidget* parent);
QMenu* leaderMenu(Session& session, ArmyId army, QWidget* parent);
QMenu* mergeMenu(Session& session, FleetId fleet, QWidget* parent);
/// Armies to take aboard, and coasts to land on.
QMenu* armyMenu(Session& session, FleetId fleet, QWidget* parent);

/// What a kingdom's politician can be told to do about another.
QMenu* diplomacyMenu(Session& session, KingdomId kingdom, KingdomId other, QWidget* parent);

/// Shows the menu, unless it is empty, and then deletes it.
void popUp(QMenu* menu, const QPoint& where);

} // namespace periplus::ui
