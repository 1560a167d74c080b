// The sheets of kingdoms, and of what lies between them.

#include "core/campaign/court/diplomacy.h"
#include "core/campaign/court/trade.h"
#include "core/campaign/naming.h"
#include "core/campaign/politics.h"
#include "core/campaign/realm.h"
#include "core/editor/cells.h"
#include "core/editor/settling.h"
#include "core/formats/scenario_of.h"

namespace periplus {
namespace {

bool isFree(const WorldDraft& draft, TribanId id) {
    return id && draft.map()[id].isLand() && !ownerOf(draft.state, id);
}

void addKingdom(WorldDraft& draft, TribanId at) {
    Campaign& state = draft.state;
    if (state.kingdoms.size() >= limits::kingdoms)
        refuse("There may be at most {} kingdoms.", limits::kingdoms);
    for (const Triban& triban : draft.map())
        if (!isFree(draft, at)) at = triban.id;
    if (!isFree(draft, at)) refuse("Every Triban has an owner. Free one for the capital.");
    const KingdomId id = state.kingdoms
                             .add({.name = newKingdomName(state, draft.map()[at].name),
                                   .colour = colourFor(state.kingdoms.size()),
                                   .capital = at,
                                   .people = draft.world->names.lists.front().people,
                                   .realm = Realm::Kingdom,
                                   .seat = at,
                                   .bankAt = at})
                             .id;
    Holding& holding = holdingIn(draft, at.value);
    holding.kingdom = holding.native = id;
    if (holding.worth() == 0) giveUsualValues(*draft.world, holding);
}

void removeKingdom(WorldDraft& draft, int row) {
    if (draft.inPlay) refuse("A kingdom in play ends when its last Triban is given to another.");
    Kingdom& kingdom = draft.state.kingdoms[{row}];
    kingdom.ended = draft.state.now().id;
    for (Scenario::Memory& memory : draft.about.past)
        if (memory.kingdom == kingdom.name) memory = {memory.year, memory.season, memory.text};
    draft.state = deploy(scenarioOf(draft.about, *draft.world, draft.state), *draft.world);
}

SheetColumn kingdomName() {
    SheetColumn made = nameField<Kingdom>();
    made.write = [rename = made.write](WorldDraft& draft, int row, const std::string& name) {
        for (Scenario::Memory& memory : draft.about.past)
            if (memory.kingdom == draft.state.kingdoms[{row}].name) memory.kingdom = name;
        rename(draft, row, name);
    };
    return made;
}

SheetColumn ownLand(std::string title, TribanId Kingdom::*member) {
    return column(std::move(title), getter(member),
                  [member](WorldDraft& draft, int row, TribanId land) {
                      if (ownerOf(draft.state, land).value != row)
                          refuse("{} is not its own. Give it the Triban first, under Land.",
                                 draft.map()[land].name);
                      draft.state.kingdoms[{row}].*member = land;
                  });
}

SheetColumn oneOf(std::string title, std::string Kingdom::*member,
                  std::vector<std::string> (*choices)(const WorldDraft&)) {
    return {std::move(title), getter(member),
            [=](WorldDraft& draft, int row, const std::string& text) {
                if (!contains(choices(draft), text))
                    refuse("It must be {}.", listed(choices(draft), "or"));
                draft.state.kingdoms[{row}].*member = text;
            },
            choices};
}

std::vector<std::string> peoples(const WorldDraft& draft) {
    std::vector<std::string> names;
    for (const NameList& list : draft.world->names.lists) names.push_back(list.people);
    return names;
}

std::vector<std::string> armyLists(const WorldDraft& draft) {
    std::vector<std::string> names;
    for (const auto& [name, list] : draft.world->rules.troops.lists) names.push_back(name);
    return names;
}

SheetColumn courtier(std::string title, LeaderId Kingdom::*member) {
    return column(std::move(title), getter(member),
                  [member](WorldDraft& draft, int row, LeaderId leader) {
                      if (leader && draft.state.leaders[leader].kingdom.value != row)
                          refuse("He serves another kingdom.");
                      draft.state.kingdoms[{row}].*member = leader;
                  });
}

/// The rows of the relations are pairs, whether or not they have had dealings.
std::pair<KingdomId, KingdomId> pairIn(int row) {
    return {{row / (limits::kingdoms + 1)}, {row % (limits::kingdoms + 1)}};
}

std::vector<int> pairsOf(const WorldDraft& draft) {
    const std::vector<KingdomId> all = settledKingdoms(draft.state);
    std::vector<int> rows;
    for (const KingdomId one : all)
        for (const KingdomId other : all)
            if (one < other) rows.push_back(one.value * (limits::kingdoms + 1) + other.value);
    return rows;
}

void setScore(WorldDraft& draft, int row, int score) {
    if (score > Relation::war)
        refuse("The scale runs from 0, for strong allies, to {}, for war.", Relation::war);
    const auto [one, other] = pairIn(row);
    if ((score == Relation::war) != atWar(draft.state, one, other))
        setStance(draft.state, one, other, score == Relation::war ? Stance::War : Stance::Neutral);
    Relation& relation = relate(draft.state, one, other);
    relation.score = score;
    relation.met = true;
    if (draft.inPlay) draft.play(keepThePeace);
}

template <class Row>
Sheet plainSheet(std::string title, std::string hint, std::vector<SheetColumn> columns,
                 Row (*first)(const WorldDraft&, const Kingdom&)) {
    return {std::move(title),
            std::move(hint),
            rowsOf<Row>,
            std::move(columns),
            [first](WorldDraft& draft, TribanId at) {
                tableIn<Row>(draft).add(first(draft, kingdomAt(draft, at)));
            },
            retireRow<Row>};
}

Sheet routeSheet() {
    Sheet sheet = plainSheet<Route>(
        "Trade routes", "A route runs by the shortest way between its ends.",
        {field("From", &Route::from), field("To", &Route::to)},
        [](const WorldDraft& draft, const Kingdom& kingdom) {
            return Route{{},
                         kingdom.capital,
                         draft.state.kingdoms[settledKingdoms(draft.state).back()].capital};
        });
    const auto retracing = [](auto& edit) {
        edit = [edit](WorldDraft& draft, const auto&... arguments) {
            edit(draft, arguments...);
            retraceRoutes(draft.map(), draft.state);
        };
    };
    for (SheetColumn& end : sheet.columns) retracing(end.write);
    retracing(sheet.add);
    retracing(sheet.remove);
    return sheet;
}

SheetColumn lenderColumn() {
    return column("Lent by", getter(&Loan::lender),
                  [](WorldDraft& draft, int row, KingdomId lender) {
                      if (!lender) refuse("A loan needs a lender.");
                      draft.state.loans[{row}].lender = lender;
                  });
}

} // namespace

Sheet kingdomSheet() {
    return {"Kingdoms",
            "Click a city on the map, and add a kingdom with its capital there.",
            [](const WorldDraft& draft) {
                std::vector<int> rows;
                for (const KingdomId id : livingKingdoms(draft.state)) rows.push_back(id.value);
                return rows;
            },
            {kingdomName(),
             column("Colour", getter(&Kingdom::colour),
                    [](WorldDraft& draft, int row, const std::string& colour) {
                        if (!isColour(colour))
                            refuse(R"(The colour must be written like "#b23a2e".)");
                        draft.state.kingdoms[{row}].colour = colour;
                    }),
             ownLand("Capital", &Kingdom::capital), oneOf("Names", &Kingdom::people, peoples),
             oneOf("Troops", &Kingdom::troops, armyLists), field("Builds", &Kingdom::builds),
             field("Crews", &Kingdom::crew), field("Rank", &Kingdom::realm),
             field("Trade cards", &Kingdom::bank), ownLand("Bank at", &Kingdom::bankAt),
             courtier("Ruler", &Kingdom::ruler)},
            addKingdom,
            removeKingdom};
}

Sheet relationSheet() {
    const auto score = [](const WorldDraft& draft, int row) {
        return scoreOf(draft.state, pairIn(row).first, pairIn(row).second);
    };
    return {"Relations",
            "Say who is at war and who is allied. The score runs from 0, for strong allies, to 7, "
            "for war.",
            pairsOf,
            {shown("Kingdom", [](const WorldDraft&, int row) { return pairIn(row).first; }),
             shown("With", [](const WorldDraft&, int row) { return pairIn(row).second; }),
             column(
                 "Stance",
                 [](const WorldDraft& draft, int row) {
                     return stanceOf(draft.state, pairIn(row).first, pairIn(row).second);
                 },
                 [](WorldDraft& draft, int row, Stance stance) {
                     setStance(draft.state, pairIn(row).first, pairIn(row).second, stance);
                     if (draft.inPlay) draft.play(keepThePeace);
                 }),
             column("Score", score, setScore)}};
}

std::vector<Sheet> rareSheets() {
    return {
        shipSheet(),
        routeSheet(),
        plainSheet<Tribute>("Tribute", "Trade cards that are due each winter.",
                            {field("Paid to", &Tribute::kingdom), field("Paid by", &Tribute::payer),
                             field("Cards", &Tribute::cards), field("Years left", &Tribute::years)},
                            [](const WorldDraft&, const Kingdom& kingdom) {
                                return Tribute{{}, kingdom.id, {}, 1, 1};
                            }),
        plainSheet<Loan>(
            "Loans", "An ally's units, which go home at the end of the year.",
            {field("Serving", &Loan::kingdom), lenderColumn(), field("Units", &Loan::units)},
            [](const WorldDraft& draft, const Kingdom& kingdom) {
                return Loan{{}, kingdom.id, settledKingdoms(draft.state).back()};
            }),
        plainSheet<Feud>("Border wars", "With a Triban that has no characters.",
                         {field("Kingdom", &Feud::kingdom), field("Against", &Feud::place),
                          field("Years", &Feud::years)},
                         [](const WorldDraft& draft, const Kingdom& kingdom) {
                             const auto wild =
                                 std::ranges::find_if(draft.map(), [&](const Triban& triban) {
                                     return isFree(draft, triban.id);
                                 });
                             if (wild == draft.map().end()) refuse("Every Triban has an owner.");
                             return Feud{{}, kingdom.id, wild->id};
                         }),
        plainSheet<Omen>(
            "Omens",
            "Chance events that are to come. One with no event is diced the winter before.",
            {field("Kingdom", &Omen::target), field("Event", &Omen::happening),
             column(
                 "Years from now",
                 [](const WorldDraft& draft, int row) {
                     return std::max(0, draft.state.omens[{row}].year - draft.state.status().years);
                 },
                 [](WorldDraft& draft, int row, int years) {
                     draft.state.omens[{row}].year = draft.state.status().years + years;
                 })},
            [](const WorldDraft& draft, const Kingdom& kingdom) {
                return Omen{.target = kingdom.id, .year = draft.state.status().years + 1};
            }),
        plainSheet<Prize>(
            "Victory", "A kingdom wins when it or its allies hold every Triban of one of its ways.",
            {field("Kingdom", &Prize::kingdom), field("Way", &Prize::way),
             field("Triban", &Prize::place)},
            [](const WorldDraft& draft, const Kingdom& kingdom) {
                return Prize{{},
                             kingdom.id,
                             1,
                             draft.state.kingdoms[settledKingdoms(draft.state).back()].capital};
            })};
}

} // namespace periplus
