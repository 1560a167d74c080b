#include "ui/forms/forms.h"

#include "core/campaign/land/field_battle.h"
#include "core/campaign/sea/battle.h"
#include "core/campaign/sea/engagement.h"
#include "ui/forms/form.h"
#include "ui/panels/order_cards.h"

namespace periplus::ui {
namespace {

QString tr(const char* text) {
    return QObject::tr(text);
}

/// The rows that pass, after a first choice of none if that has a name.
template <class Row, class Test>
Choices<Id<Row>> choicesFrom(const Table<Row>& table, const std::string& none, Test passes) {
    Choices<Id<Row>> choices;
    if (!none.empty()) choices.emplace_back(none, Id<Row>{});
    for (const Row& row : table)
        if (passes(row)) choices.emplace_back(row.name, row.id);
    return choices;
}

/// Land and then water, each by name.
template <class Test>
Choices<TribanId> places(const Map& map, Test passes) {
    Choices<TribanId> choices;
    for (const Triban& triban : map)
        if (passes(triban)) choices.emplace_back(triban.name, triban.id);
    std::ranges::sort(choices, {}, [&](const auto& choice) {
        return std::pair<bool, std::string_view>(!map[choice.second].isLand(), choice.first);
    });
    return choices;
}

Choices<TribanId> moorings(const Map& map) {
    return places(map, [](const Triban& triban) { return !triban.isLand() || triban.harbour; });
}

const Kingdom& usualKingdom(const Session& session) {
    const KingdomId viewer = session.view().viewer();
    return session.state().kingdoms[viewer ? viewer : KingdomId{1}];
}

Field<KingdomId> kingdomField(Fields& fields, const Session& session, const QString& name,
                              KingdomId value) {
    return fields.choice(
        name,
        choicesFrom(session.state().kingdoms, "", [](const Kingdom& each) { return !each.ended; }),
        value);
}

/// A field that is not shown, and always has one value.
template <class T>
Field<T> fixed(T value) {
    return [value] { return value; };
}

Field<Cause> causeField(Fields& fields, const std::vector<Cause>& causes) {
    Choices<Cause> choices;
    for (const Cause cause : causes) choices.emplace_back(capitalised(wordFor(cause)), cause);
    return fields.choice(tr("Cause"), choices, causes.front());
}

std::optional<std::string> ifAny(const std::string& text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

} // namespace

void askSail(Session& session, FleetId id, QWidget* parent) {
    const Fleet& fleet = session.state().fleets[id];
    auto* form = new Form(session, "Orders for " + the(fleet.name), parent);
    Fields& fields = form->fields();
    Choices<TribanId> goals = moorings(session.map());
    std::erase_if(goals, [&](const auto& goal) {
        return session.game().whyNot(action::Sail{id, goal.second}) &&
               session.game().whyNot(action::Sail{id, goal.second, goal.second});
    });
    const auto to = fields.choice(tr("Sail to"), goals, fleet.goal ? fleet.goal : fleet.water);
    const auto lands =
        fleet.army ? fields.tick(tr("Land the army there"), static_cast<bool>(fleet.landing))
                   : fixed(false);
    const auto order = [=] { return action::Sail{id, to(), lands() ? to() : TribanId{}}; };
    QWidget* forecast = cardStack();
    form->layout()->addWidget(forecast);
    const auto showForecast = [&session, forecast, order] {
        restack(forecast, session.game().whyNot(order()) ? std::vector<QWidget*>()
                                                         : orderCards(session, order()));
    };
    QObject::connect(&fields, &Fields::edited, forecast, showForecast);
    showForecast();
    form->layout()->setSizeConstraint(QLayout::SetMinimumSize);
    form->ask(tr("Sail"), order);
}

void askSplit(Session& session, FleetId id, QWidget* parent) {
    const Campaign& state = session.state();
    const Fleet& fleet = state.fleets[id];
    auto* form = new Form(session, "Split " + the(fleet.name), parent);
    Fields& fields = form->fields();
    const auto ships = fields.ships(tr("Ships to go"), state, fleet,
                                    {fleet.ships.end() - fleet.size() / 2, fleet.ships.end()});
    const auto withArmy = fleet.army ? fields.tick(tr("With the army")) : fixed(false);
    const auto leader =
        fields.choice(tr("Leader"), choicesFrom(state.leaders, "None", [&](const Leader& each) {
                          return each.kingdom == fleet.kingdom;
                      }));
    const auto name = fields.text(tr("Name, if you like"));
    form->ask(tr("Split"), [=] {
        return action::Split{id, ships(), withArmy(), leader(), ifAny(name())};
    });
}

void askMarch(Session& session, ArmyId id, QWidget* parent) {
    auto* form = new Form(session, "March " + the(session.state().armies[id].name), parent);
    const auto to = form->fields().choice(
        tr("To"), places(session.map(), [](const Triban& triban) { return triban.isLand(); }),
        session.state().armies[id].place);
    form->ask(tr("March"), [=] { return action::March{id, to()}; });
}

void askDivide(Session& session, ArmyId id, QWidget* parent) {
    const Army& army = session.state().armies[id];
    auto* form = new Form(session, "Split " + the(army.name), parent);
    const auto units =
        form->fields().number(tr("Units to leave it"), army.units / 2, 0, army.units);
    const auto name = form->fields().text(tr("Their name"));
    form->ask(tr("Split"), [=] { return action::Divide{id, units(), ifAny(name())}; });
}

void askHire(Session& session, KingdomId id, QWidget* parent) {
    const int cards = session.state().kingdoms[id].bank;
    auto* form = new Form(
        session, fmt::format("Hire with {}", counted(cards, "trade card", "trade cards")), parent);
    const auto units = form->fields().number(tr("Army units"), 1, 0, cards);
    const auto ships = form->fields().number(tr("Ships"), 0, 0, cards);
    form->ask(tr("Hire"), [=] { return action::Hire{id, units(), ships()}; });
}

void askRename(Session& session, FleetId id, QWidget* parent) {
    const Fleet& fleet = session.state().fleets[id];
    auto* form = new Form(session, "Rename " + the(fleet.name), parent);
    const auto name = form->fields().text(tr("Name"), fleet.name);
    form->ask(tr("Rename"), [=] { return action::Rename{{}, id, name()}; });
}

void askPlace(Session& session, FleetId id, QWidget* parent) {
    const Fleet& fleet = session.state().fleets[id];
    auto* form = new Form(session, "Move " + the(fleet.name) + " by your word", parent);
    const auto at = form->fields().choice(tr("To"), moorings(session.map()),
                                          fleet.berth ? fleet.berth : fleet.water);
    form->ask(tr("Move"), [=] { return action::Place{{}, id, at()}; });
}

void askLoss(Session& session, FleetId id, const std::vector<ShipId>& ships, QWidget* parent) {
    using enum Cause;
    const Fleet& fleet = session.state().fleets[id];
    auto* form = new Form(session, "A loss to " + the(fleet.name), parent);
    Fields& fields = form->fields();
    const auto byLot =
        fields.number(tr("Ships drawn by lot"), ships.empty() ? 1 : 0, 0, fleet.size());
    const auto chosen = fields.ships(tr("Ships that you name"), session.state(), fleet, ships);
    const auto cause = causeField(fields, {Storm, Battle, Capture, Winter, Other});
    const auto note = fields.text(tr("Note"));
    form->ask(tr("Record the loss"),
              [=] { return action::Lose{{}, id, byLot(), chosen(), cause(), ifAny(note())}; });
}

void askGain(Session& session, FleetId id, QWidget* parent) {
    const Fleet* fleet = session.state().fleets.find(id);
    const Kingdom& owner = fleet ? session.state().kingdoms[fleet->kingdom] : usualKingdom(session);
    auto* form = new Form(session, fleet ? "A gain to " + the(fleet->name) : "A new fleet", parent);
    Fields& fields = form->fields();
    const auto kingdom =
        fleet ? fixed(KingdomId{}) : kingdomField(fields, session, tr("Kingdom"), owner.id);
    const auto at =
        fleet ? fixed(TribanId{}) : fields.choice(tr("At"), moorings(session.map()), owner.capital);
    const auto count = fields.number(tr("Ships"), 1, 1, limits::ships);
    const auto shipClass = fields.choice(tr("Class"), owner.builds);
    const auto cause =
        causeField(fields, {Cause::Built, Cause::Capture, Cause::Leader, Cause::Other});
    const auto note = fields.text(tr("Note"));
    form->ask(tr("Record the gain"), [=] {
        return action::Gain{{}, id, kingdom(), at(), count(), shipClass(), cause(), ifAny(note())};
    });
}

void askLeader(Session& session, LeaderId id, QWidget* parent) {
    const Campaign& state = session.state();
    const Leader leader = id ? state.leaders[id] : Leader{.kingdom = usualKingdom(session).id};
    auto* form = new Form(session, id ? leader.name : "A new leader", parent);
    Fields& fields = form->fields();
    const auto name = fields.text(tr("Name"), leader.name);
    const auto kingdom =
        id ? fixed(KingdomId{}) : kingdomField(fields, session, tr("Kingdom"), leader.kingdom);
    const auto office = id ? fixed(leader.office) : fields.choice(tr("Office"), leader.office);
    const auto score = fields.number(tr("Points"), leader.score, 0, limits::leaderScore);
    const auto land =
        leader.office == Office::Warrior
            ? fields.number(tr("Points on land"), leader.landScore, 0, limits::leaderScore)
            : fixed(0);
    const auto fleet = fields.choice(tr("Put in command of"),
                                     choicesFrom(state.fleets, "No change", [&](const Fleet& each) {
                                         return !id || each.kingdom == leader.kingdom;
                                     }));
    const auto fate = id ? fields.choice(tr("Fate"), leader.fate) : fixed(LeaderFate::Alive);
    form->ask(id ? tr("Correct") : tr("Add"), [=] {
        return action::EditLeader{{},      id,     kingdom(), name(),  score(),
                                  fleet(), fate(), land(),    office()};
    });
}

void askArmy(Session& session, ArmyId id, QWidget* parent) {
    using enum Cause;
    const Kingdom& usual = usualKingdom(session);
    const Army army = id ? session.state().armies[id] : Army{.kingdom = usual.id, .units = 1};
    auto* form = new Form(session, id ? army.name : "A new army", parent);
    Fields& fields = form->fields();
    Choices<TribanId> lands =
        places(session.map(), [](const Triban& triban) { return triban.isLand(); });
    if (id) lands.insert(lands.begin(), {"Where it is", {}});
    const auto name = fields.text(tr("Name"), army.name);
    const auto kingdom =
        id ? fixed(KingdomId{}) : kingdomField(fields, session, tr("Kingdom"), army.kingdom);
    const auto at = fields.choice(tr("At"), lands, id ? TribanId{} : usual.capital);
    const auto units = fields.number(tr("Units"), army.units, 0, limits::armyUnits);
    const auto cause = causeField(fields, {Other, Raised, Battle, Storm, Winter});
    const auto note = fields.text(tr("Note"));
    form->ask(id ? tr("Correct") : tr("Add"), [=] {
        return action::EditArmy{{},      id,   kingdom(), ifAny(name()),
                                units(), at(), cause(),   ifAny(note())};
    });
}

void askShip(Session& session, ShipId id, QWidget* parent) {
    const Ship& ship = session.state().ships[id];
    auto* form = new Form(session, capitalised(the(ship.name)), parent);
    Fields& fields = form->fields();
    const bool isFlagship = session.state().fleets[ship.fleet].flagship == id;
    const auto name = fields.text(tr("Name"), ship.name);
    const auto shipClass = fields.choice(tr("Class"), ship.class_);
    const auto crew = fields.choice(tr("Crew"), ship.crew);
    const auto hull = fields.choice(tr("Hull"), ship.hull);
    const auto flagship = isFlagship ? fixed(true) : fields.tick(tr("Make it the flagship"));
    form->ask(tr("Correct"), [=] {
        return action::EditShip{{}, id, name(), shipClass(), crew(), hull(), flagship()};
    });
}

void askRelation(Session& session, QWidget* parent) {
    const KingdomId own = usualKingdom(session).id;
    auto* form = new Form(session, "War, peace and alliance", parent);
    Fields& fields = form->fields();
    const auto kingdom = kingdomField(fields, session, tr("Kingdom"), own);
    const auto other = kingdomField(fields, session, tr("And"), {own.value == 1 ? 2 : 1});
    const auto stance = fields.choice(tr("Are now"), Choices<Stance>{{"Neutral", Stance::Neutral},
                                                                     {"Allied", Stance::Allied},
                                                                     {"At war", Stance::War}});
    form->ask(tr("Record it"), [=] { return action::Relate{{}, kingdom(), other(), stance()}; });
}

void askWind(Session& session, QWidget* parent) {
    auto* form = new Form(session, "Change the wind", parent);
    const auto from = form->fields().choice(tr("From the"),
                                            session.state().status().wind.value_or(Compass::North));
    form->ask(tr("Change"), [=] { return action::SetWind{{}, from()}; });
}

} // namespace periplus::ui
