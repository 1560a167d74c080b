#include "ui/forms/menus.h"

#include "core/base/algorithm.h"
#include "core/campaign/politics.h"
#include "core/chronicle/words.h"
#include "ui/common/widgets.h"
#include "ui/forms/forms.h"

#include <QMenu>

namespace periplus::ui {
namespace {

class Builder {
public:
    Builder(Session& session, const QString& title, QWidget* parent)
        : session_(session), window_(parent->window()), menu_(new QMenu(title, window_)) {
        // What its items would do was worked out for the state as it is now.
        QObject::connect(&session, &Session::changed, menu_, &QMenu::close);
    }

    QMenu* menu() const { return menu_; }

    void act(std::string_view text, const Action& action) const {
        addItem(
            menu_, literal(text), [&session = session_, action] { session.act(action); },
            session_.game().whyNot(action));
    }

    /// `like` is an action that is allowed whenever the form could lead to one.
    template <class Ask, class... Ids>
    void ask(std::string_view text, const Action& like, Ask open, Ids... ids) const {
        addItem(
            menu_, literal(text),
            [&session = session_, window = window_, open, ids...] {
                open(session, ids..., window);
            },
            session_.game().whyNot(like));
    }

    void include(QMenu* submenu) const {
        submenu->setParent(menu_, submenu->windowFlags());
        menu_->addMenu(submenu);
    }

    void orSay(const QString& text) const {
        if (menu_->isEmpty()) menu_->addAction(text)->setEnabled(false);
    }

private:
    Session& session_;
    QWidget* window_;
    QMenu* menu_;
};

const action::SkipSeason anyCorrection;

void addFleetItems(const Builder& items, Session& session, const Fleet& fleet) {
    const action::Hold anyOrder{fleet.id};
    QMenu* menu = items.menu();
    items.ask("Sail to…", anyOrder, askSail, fleet.id);
    items.act("Hold", anyOrder);
    items.include(armyMenu(session, fleet.id, menu->parentWidget()));
    menu->addSeparator();
    items.act("Dice its starting place", action::DiceStart{.fleet = fleet.id});
    items.ask("Split…", anyOrder, askSplit, fleet.id);
    items.include(mergeMenu(session, fleet.id, menu->parentWidget()));
    items.include(leaderMenu(session, fleet.id, menu->parentWidget()));
    items.ask("Rename…", anyCorrection, askRename, fleet.id);
    menu->addSeparator();
    items.ask("Record a loss…", anyCorrection, askLoss, fleet.id, std::vector<ShipId>());
    items.ask("Record a gain…", anyCorrection, askGain, fleet.id);
    items.ask("Move by your word…", anyCorrection, askPlace, fleet.id);
    if (fleet.army) items.ask("Correct its army…", anyCorrection, askArmy, fleet.army);
}

void addArmyItems(const Builder& items, Session& session, const Army& army) {
    const action::March anyOrder{army.id};
    items.ask("March to…", anyOrder, askMarch, army.id);
    items.act("Hold", anyOrder);
    items.act("Dice its starting place", action::DiceStart{army.id});
    items.ask("Split…", anyOrder, askDivide, army.id);
    for (const Army& other : session.state().armies)
        if (other.kingdom == army.kingdom && other.id != army.id && other.place == army.place)
            items.act("Take in " + the(other.name), action::Unite{other.id, army.id});
    items.include(leaderMenu(session, army.id, items.menu()->parentWidget()));
    items.menu()->addSeparator();
    for (const Fleet& fleet : session.state().fleets)
        if (fleet.kingdom == army.kingdom)
            items.act("Embark with " + the(fleet.name), action::Embark{army.id, fleet.id});
    items.act("Embark without escort", action::Embark{army.id});
    items.menu()->addSeparator();
    items.ask("Correct…", anyCorrection, askArmy, army.id);
}

void addLeaderItems(const Builder& items, const Session& session, const Leader& leader) {
    items.act("Name as heir", action::Decree{.kingdom = leader.kingdom, .heir = leader.id});
    for (const Army& army : session.state().armies)
        if (army.kingdom == leader.kingdom && army.leader != leader.id)
            items.act("Take command of " + the(army.name), action::Lead{army.id, leader.id});
    for (const Fleet& fleet : session.state().fleets)
        if (fleet.kingdom == leader.kingdom && fleet.leader != leader.id)
            items.act("Take command of " + the(fleet.name), action::Appoint{fleet.id, leader.id});
    items.menu()->addSeparator();
    items.ask("Correct…", anyCorrection, askLeader, leader.id);
}

/// Those who could take over a fleet or an army, each with the score that counts there.
template <class Posting, class Force>
QMenu* warriorMenu(Session& session, const Force& force, int Leader::*score, QWidget* parent) {
    const Builder items(session, QMenu::tr("Leader"), parent);
    const Campaign& state = session.state();
    for (const Leader& leader : state.leaders)
        if (leader.kingdom == force.kingdom && leader.office == Office::Warrior &&
            leader.id != force.leader)
            items.act(
                fmt::format("{} ({}), {}", leader.name, leader.*score, whereabouts(state, leader)),
                Posting{force.id, leader.id});
    if (force.leader) items.act("No leader", Posting{force.id});
    items.orSay(QMenu::tr("The kingdom has no warriors"));
    return items.menu();
}

} // namespace

QMenu* menuFor(Session& session, const Selection& selection, QWidget* parent) {
    const Builder items(session, {}, parent);
    const Campaign& state = session.state();
    std::visit(Overloaded{[](std::monostate) {},
                          [&](FleetId id) { addFleetItems(items, session, state.fleets[id]); },
                          [&](ArmyId id) { addArmyItems(items, session, state.armies[id]); },
                          [&](LeaderId id) { addLeaderItems(items, session, state.leaders[id]); },
                          [&](ShipId id) {
                              items.ask("Correct…", anyCorrection, askShip, id);
                              items.ask("Record its loss…", anyCorrection, askLoss,
                                        state.ships[id].fleet, std::vector{id});
                          },
                          [&](KingdomId id) {
                              const action::Command change{{}, id, !state.kingdoms[id].player};
                              items.act(describe(session.world(), state, change), change);
                              items.ask("War, peace and alliance…", anyCorrection, askRelation);
                          }},
               selection);
    return items.menu();
}

QMenu* placeMenu(Session& session, TribanId place, QWidget* parent) {
    const Builder items(session, {}, parent);
    if (!place) return items.menu();
    const Triban& triban = session.map()[place];
    if (const auto* fleet = session.selected<Fleet>()) {
        items.act("Sail to " + destination(triban), action::Sail{fleet->id, place});
        if (triban.isLand())
            items.act("Land the army at " + triban.name, action::Sail{fleet->id, place, place});
        for (const TribanId coast :
             fleet->army && !triban.isLand() ? triban.shores : std::vector<TribanId>())
            items.act("Sail here, and land at " + session.map()[coast].name,
                      action::Sail{fleet->id, place, coast});
        items.menu()->addSeparator();
        items.act(fmt::format("Move {} here by your word", the(fleet->name)),
                  action::Place{{}, fleet->id, place});
    }
    if (const KingdomId owner = ownerOf(session.state(), place);
        owner && session.state().kingdoms[owner].player)
        items.act("Move the bank here", action::MoveBank{owner, place});
    if (const auto* army = session.selected<Army>(); army && triban.isLand())
        items.act("March to " + triban.name, action::March{army->id, place});
    if (const auto* army = session.selected<Army>())
        items.act(fmt::format("Move {} here by your word", the(army->name)),
                  action::EditArmy{.army = army->id, .at = place});
    return items.menu();
}

QMenu* leaderMenu(Session& session, FleetId fleet, QWidget* parent) {
    return warriorMenu<action::Appoint>(session, session.state().fleets[fleet], &Leader::score,
                                        parent);
}

QMenu* leaderMenu(Session& session, ArmyId army, QWidget* parent) {
    return warriorMenu<action::Lead>(session, session.state().armies[army], &Leader::landScore,
                                     parent);
}

QMenu* diplomacyMenu(Session& session, KingdomId kingdom, KingdomId other, QWidget* parent) {
    const Builder items(session, {}, parent);
    for (const Wish wish : {Wish::Peace, Wish::War, Wish::None}) {
        const action::Instruct instruct{kingdom, other, wish};
        if (session.state().kingdoms[kingdom].player)
            items.act(describe(session.world(), session.state(), instruct), instruct);
    }
    items.menu()->addSeparator();
    items.act("By your word, at war", action::Relate{{}, kingdom, other, Stance::War});
    items.act("By your word, neutral", action::Relate{{}, kingdom, other, Stance::Neutral});
    items.act("By your word, allies", action::Relate{{}, kingdom, other, Stance::Allied});
    return items.menu();
}

QMenu* mergeMenu(Session& session, FleetId fleet, QWidget* parent) {
    const Builder items(session, QMenu::tr("Merge"), parent);
    for (const Fleet& other : session.state().fleets)
        if (other.kingdom == session.state().fleets[fleet].kingdom && other.id != fleet)
            items.act("Take in " + the(other.name), action::Merge{other.id, fleet});
    items.orSay(QMenu::tr("The kingdom has no other fleet"));
    return items.menu();
}

QMenu* armyMenu(Session& session, FleetId fleet, QWidget* parent) {
    const Builder items(session, QMenu::tr("Army"), parent);
    const Fleet& carrier = session.state().fleets[fleet];
    for (const Army& army : session.state().armies)
        if (army.kingdom == carrier.kingdom && army.place)
            items.act(fmt::format("Embark {} ({})", the(army.name), unitsText(army.units)),
                      action::Embark{army.id, fleet});
    if (carrier.army)
        for (const TribanId coast : session.map()[carrier.water].shores)
            items.act("Land at " + session.map()[coast].name, action::Sail{fleet, coast, coast});
    items.orSay(QMenu::tr("No army is ashore"));
    return items.menu();
}

void popUp(QMenu* menu, const QPoint& where) {
    QObject::connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    if (menu->isEmpty())
        menu->deleteLater();
    else
        menu->popup(where);
}

} // namespace periplus::ui
