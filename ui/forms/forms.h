#pragma once

// One form for each action that needs more than a click.

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

void askSail(Session& session, FleetId id, QWidget* parent);
void askSplit(Session& session, FleetId id, QWidget* parent);
void askRename(Session& session, FleetId id, QWidget* parent);
void askMarch(Session& session, ArmyId id, QWidget* parent);
void askDivide(Session& session, ArmyId id, QWidget* parent);
void askHire(Session& session, KingdomId id, QWidget* parent);

void askPlace(Session& session, FleetId id, QWidget* parent);
void askLoss(Session& session, FleetId id, const std::vector<ShipId>& ships, QWidget* parent);
/// With no id, each of these three adds a new one.
void askGain(Session& session, FleetId id, QWidget* parent);
void askLeader(Session& session, LeaderId id, QWidget* parent);
void askArmy(Session& session, ArmyId id, QWidget* parent);
void askShip(Session& session, ShipId id, QWidget* parent);
void askRelation(Session& session, QWidget* parent);
void askWind(Session& session, QWidget* parent);

} // namespace periplus::ui
