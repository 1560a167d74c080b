// The sheets of Tribans.

#include "core/campaign/court/conquest.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/editor/cells.h"

#include <boost/algorithm/string.hpp>

namespace periplus {
namespace {

std::vector<int> tribansOf(const WorldDraft& draft, bool land) {
    std::vector<int> rows;
    for (const Triban& triban : draft.map())
        if (triban.isLand() == land) rows.push_back(triban.id.value);
    return rows;
}

template <class T>
SheetColumn ofTriban(std::string title, T Triban::*member) {
    return column(
        std::move(title),
        [member](const WorldDraft& draft, int row) { return draft.map()[{row}].*member; },
        [member](WorldDraft& draft, int row, const T& value) {
            draft.remap([&](std::vector<Triban>& tribans) { tribans[row - 1].*member = value; });
        });
}

SheetColumn tribanName() {
    return column(
        "Name", [](const WorldDraft& draft, int row) { return draft.map()[{row}].name; },
        [](WorldDraft& draft, int row, const std::string& name) {
            draft.remap([&](std::vector<Triban>& tribans) {
                for (const Triban& other : tribans)
                    if (other.id.value != row && sameWords(other.name, name))
                        refuse(R"(Another Triban is called "{}".)", name);
                Triban& triban = tribans[row - 1];
                triban.name = name;
                triban.where = triban.isLand() ? "at " + name : "in " + the(name);
            });
        });
}

template <class T>
auto holdingGetter(T Holding::*member) {
    return [member](const WorldDraft& draft, int row) {
        const Holding* holding = draft.state.holdings.find({row});
        return holding ? holding->*member : T{};
    };
}

template <class T>
SheetColumn ofHolding(std::string title, T Holding::*member) {
    return column(std::move(title), holdingGetter(member),
                  [member](WorldDraft& draft, int row, T value) {
                      holdingIn(draft, row).*member = value;
                      retraceRoutes(draft.map(), draft.state);
                  });
}

/// A kingdom in play that loses its last Triban is conquered, as the rules have it.
void giveLand(WorldDraft& draft, int row, KingdomId to) {
    Campaign& state = draft.state;
    const TribanId land{row};
    const KingdomId from = ownerOf(state, land);
    if (from == to) return;
    if (from && landsOf(state, from).size() == 1) {
        if (!draft.inPlay || !to)
            refuse("That is the last Triban of {}.", state.kingdoms[from].name);
        return draft.play([&](const Turn& turn) { conquer(turn, to, land); });
    }
    Holding& holding = holdingIn(draft, row);
    holding.kingdom = to;
    if (!draft.inPlay || !holding.native) holding.native = to;
    if (to && holding.worth() == 0) giveUsualValues(*draft.world, holding);
    for (Army& army : state.armies)
        if (army.place == land) army.siege = 0;
    for (Fleet& fleet : state.fleets)
        if (fleet.berth == land) fleet.beached = !isHaven(draft.map(), state, fleet.kingdom, land);
    if (!from) return;
    Kingdom& loser = state.kingdoms[from];
    if (loser.capital == land)
        loser.capital = std::ranges::find(state.holdings, from, &Holding::kingdom)->triban();
    if (loser.bankAt == land) loser.bankAt = loser.capital;
}

SheetColumn groundColumn() {
    SheetColumn made = column(
        "Kind", [](const WorldDraft& draft, int row) { return draft.map()[{row}].ground; },
        [](WorldDraft& draft, int row, Ground ground) {
            if (ground == Ground::Land) refuse("Water cannot become land.");
            draft.remap([&](std::vector<Triban>& tribans) { tribans[row - 1].ground = ground; });
        });
    made.choices = [](const WorldDraft&) {
        return std::vector<std::string>{"sea", "estuary", "river"};
    };
    return made;
}

SheetColumn linksColumn() {
    return {"Links",
            [](const WorldDraft& draft, int row) {
                std::vector<std::string> names;
                for (const TribanId id : draft.map()[{row}].neighbours)
                    names.push_back(draft.map()[id].name);
                return boost::join(names, "; ");
            },
            [](WorldDraft& draft, int row, const std::string& text) {
                std::vector<std::string> names;
                boost::split(names, text, boost::is_any_of(";"));
                std::vector<TribanId> wanted;
                for (std::string& name : names)
                    if (boost::trim(name); !name.empty()) wanted.push_back(draft.map().named(name));
                const std::vector<TribanId> present = draft.map()[{row}].neighbours;
                for (const TribanId id : wanted)
                    if (!draft.map().adjoin({row}, id)) draft.toggleLink({row}, id);
                for (const TribanId id : present)
                    if (!contains(wanted, id)) draft.toggleLink({row}, id);
            }};
}

} // namespace

Holding& holdingIn(WorldDraft& draft, int row) {
    Table<Holding>& holdings = draft.state.holdings;
    return holdings.find({row}) ? holdings[{row}] : holdings.add({{row}});
}

void giveUsualValues(const World& world, Holding& holding) {
    holding.armyValue = static_cast<int>(world.rules.states.armyValue.mean());
    if (world.map[holding.triban()].port)
        holding.shipValue = static_cast<int>(world.rules.states.shipValue.mean());
}

Sheet landSheet() {
    return {
        .title = "Land",
        .hint = "Give each Triban its owner, and the ships and units that it supports. Click one "
                "on the map to find it. Right-click another to switch their link on or off.",
        .rows = [](const WorldDraft& draft) { return tribansOf(draft, true); },
        .columns = {tribanName(), column("Owner", holdingGetter(&Holding::kingdom), giveLand),
                    ofHolding("Ships", &Holding::shipValue),
                    ofHolding("Units", &Holding::armyValue), ofTriban("Port", &Triban::port),
                    ofTriban("Terrain", &Triban::terrain), ofTriban("Beaches", &Triban::beaches),
                    ofHolding("Blight", &Holding::blight),
                    ofHolding("Trade centre", &Holding::centre),
                    ofHolding("Native to", &Holding::native), linksColumn()},
        .isOfTribans = true};
}

Sheet waterSheet() {
    return {.title = "Water",
            .hint = "Name the seas, and mark estuaries and rivers. Click a Triban on the map, and "
                    "right-click another to switch their link on or off.",
            .rows = [](const WorldDraft& draft) { return tribansOf(draft, false); },
            .columns = {tribanName(), groundColumn(), linksColumn()},
            .isOfTribans = true};
}

} // namespace periplus
