#include "core/campaign/rules.h"

#include "core/base/algorithm.h"
#include "core/base/refusal.h"

#include <array>

namespace periplus {
namespace {

constexpr std::array<std::string_view, 4> cellLetters{"L", "S", "D", "BW"};
constexpr std::size_t battleRows = 10;
// Exact odds try every face of every die.
constexpr int mostDice = 3;
constexpr int mostSides = 20;

void validateTable(const BattleTable& battle, std::string_view key) {
    if (battle.ratios.empty() || battle.ratios.front() < 1 ||
        std::ranges::adjacent_find(battle.ratios, std::greater_equal()) != battle.ratios.end())
        refuse("{}.ratios must rise, from 1 or more", key);
    if (battle.rows.size() != battleRows)
        refuse("{}.rows needs {} rows, one for each face of the D10, but has {}", key, battleRows,
               battle.rows.size());
    for (std::size_t row = 0; row < battleRows; ++row)
        if (battle.rows[row].size() != battle.ratios.size())
            refuse("row {} of {}.rows has {} entries, but there are {} ratios", row + 1, key,
                   battle.rows[row].size(), battle.ratios.size());
}

void validateTroops(const TroopRules& troops) {
    for (const std::string& name : {troops.usual, troops.invaders, troops.nomads})
        if (!troops.lists.contains(name)) refuse(R"(troops.lists has no list called "{}")", name);
    for (const auto& [name, list] : troops.lists)
        if (list.empty()) refuse("troops.lists.{} needs at least one unit", name);
}

void validateOwnTables(const Rules& rules) {
    constexpr int mostEntries = 50;
    for (const auto& [name, entries] : rules.tables) {
        if (!isName(name)) refuse("each of your tables needs a name, on one line");
        if (countOf(entries) > mostEntries)
            refuse(R"(the table "{}" may have at most {} entries)", name, mostEntries);
    }
}

/// Every list in these parts is a table that some die or rank is looked up in.
template <class Part>
void validateLists(const Part& part, std::string_view key) {
    forEachField<Part>([&]<class Field>(const std::string& name, Field Part::*field) {
        if constexpr (List<Field>)
            if ((part.*field).empty() || countOf(part.*field) > mostSides)
                refuse("{}.{} needs from 1 to {} entries", key, name, mostSides);
    });
}

} // namespace

BattleCell BattleCell::parse(std::string_view text) {
    if (sameWords(text, cellLetters.back())) return {};
    for (const Kind kind : {Kind::Larger, Kind::Smaller, Kind::Draw}) {
        if (!sameWords(text.substr(0, 1), cellLetters.at(static_cast<int>(kind)))) continue;
        const int losses = wholeNumber(text.substr(1)).value_or(-1);
        if (losses >= 0 && losses <= Count::most) return {kind, losses};
    }
    refuse(R"("{}" is not a battle result such as "L6", "S8", "D3" or "BW")", text);
}

Levy Levy::parse(std::string_view text) {
    const std::size_t gap = text.find(' ');
    const std::optional<int> figures = wholeNumber(text.substr(0, gap));
    const std::size_t word = text.find_first_not_of(' ', gap);
    if (!figures || word == std::string_view::npos)
        refuse(R"("{}" is not a unit such as "30 hastati")", text);
    return {*figures, std::string(text.substr(word))};
}

std::string BattleCell::text() const {
    const std::string letters(cellLetters.at(static_cast<int>(kind)));
    return kind == Kind::Delay ? letters : letters + std::to_string(losses);
}

const Amount* amountFor(const Rules& rules, RollKind kind) {
    switch (kind) {
    case RollKind::RockyWrecks: return &rules.storm.rocky;
    case RollKind::ModerateWrecks: return &rules.storm.moderate;
    case RollKind::GoodWrecks: return &rules.storm.good;
    case RollKind::OpenSeaWrecks: return &rules.storm.openSea;
    case RollKind::TransportWrecks: return &rules.storm.transports;
    case RollKind::VictorLosses: return &rules.seaBattle.victorLosses;
    case RollKind::LoserTransports: return &rules.seaBattle.loserTransports;
    case RollKind::CaughtTransports: return &rules.seaBattle.caughtTransports;
    case RollKind::LandVictorLosses: return &rules.landBattle.victorLosses;
    case RollKind::ArmyValue: return &rules.states.armyValue;
    case RollKind::ShipValue: return &rules.states.shipValue;
    case RollKind::NewScore: return &rules.court.newScore;
    case RollKind::NewAge: return &rules.court.newAge;
    case RollKind::Tribute: return &rules.diplomacy.tribute;
    case RollKind::EventYear: return &rules.chance.year;
    case RollKind::Earthquake: return &rules.chance.earthquake;
    case RollKind::Pirates: return &rules.chance.pirates;
    case RollKind::Harvest: return &rules.chance.harvest;
    case RollKind::Silver: return &rules.chance.silver;
    case RollKind::GreatLeader: return &rules.chance.greatLeader;
    case RollKind::Raid: return &rules.raiders.raid;
    case RollKind::SmallInvasion: return &rules.raiders.smallInvasion;
    case RollKind::MiddlingInvasion: return &rules.raiders.middlingInvasion;
    case RollKind::LargeInvasion: return &rules.raiders.largeInvasion;
    case RollKind::NomadPrice: return &rules.raiders.nomadPrice;
    case RollKind::NomadBands: return &rules.raiders.nomadBands;
    case RollKind::NomadBand: return &rules.raiders.nomadBand;
    default: return nullptr;
    }
}

const Chance* chanceFor(const Rules& rules, RollKind kind) {
    switch (kind) {
    case RollKind::Storm: return &rules.storm.strikes;
    case RollKind::Discovered: return &rules.beach.discovered;
    case RollKind::DrivenOff: return &rules.beach.drivenOff;
    case RollKind::DrivenOffWithArmy: return &rules.beach.drivenOffWithArmy;
    case RollKind::Destroyed: return &rules.beach.destroyed;
    case RollKind::LeaderFate: return &rules.leaders.drowns;
    case RollKind::Politician: return &rules.diplomacy.politician;
    case RollKind::NewCentre: return &rules.trade.newCentre;
    case RollKind::Growth: return &rules.trade.growth;
    case RollKind::RouteTurns: return &rules.trade.routeTurns;
    default: return nullptr;
    }
}

const BattleTable* battleTableFor(const Rules& rules, RollKind kind) {
    if (kind == RollKind::SeaBattle) return &rules.seaBattle;
    return kind == RollKind::LandBattle ? &rules.landBattle : nullptr;
}

bool sameTable(const Rules& a, const Rules& b, RollKind kind) {
    if (const Amount* amount = amountFor(a, kind)) return *amount == *amountFor(b, kind);
    if (const Chance* chance = chanceFor(a, kind)) return *chance == *chanceFor(b, kind);
    switch (kind) {
    case RollKind::Wind:
        return a.wind.northSouth == b.wind.northSouth && a.wind.eastWest == b.wind.eastWest;
    case RollKind::Shore: return a.storm.shores == b.storm.shores;
    case RollKind::SeaBattle: return a.seaBattle.rows == b.seaBattle.rows;
    case RollKind::Quarters: return a.quarters.staysOn == b.quarters.staysOn;
    case RollKind::FirstRelation: return a.diplomacy.start == b.diplomacy.start;
    case RollKind::TakenCentre: return a.trade.takenCentre == b.trade.takenCentre;
    case RollKind::Invasion: return a.raiders.invasions == b.raiders.invasions;
    case RollKind::NomadMove: return a.raiders.nomadMoves == b.raiders.nomadMoves;
    case RollKind::BorderRaiders: return a.raiders.borderRaiders == b.raiders.borderRaiders;
    case RollKind::Attack: return a.raiders.attacksUpTo == b.raiders.attacksUpTo;
    case RollKind::HelpUnits: return a.diplomacy.helpCards == b.diplomacy.helpCards;
    case RollKind::Omen: return a.chance.cards == b.chance.cards;
    default: return true;
    }
}

void validate(const Rules& rules) {
    validateTable(rules.seaBattle, "sea_battle");
    validateTable(rules.landBattle, "land_battle");
    validateLists(rules.armies, "armies");
    validateTroops(rules.troops);
    validateOwnTables(rules);
    validateLists(rules.court, "court");
    validateLists(rules.diplomacy, "diplomacy");
    validateLists(rules.trade, "trade");
    validateLists(rules.chance, "chance");
    validateLists(rules.raiders, "raiders");
    for (const int faces : {countOf(rules.wind.northSouth), countOf(rules.wind.eastWest),
                            countOf(rules.storm.shores)})
        if (faces < 1 || faces > mostSides)
            refuse("the wind and shore tables need one entry for each face, from 1 to {}",
                   mostSides);
    const MovementRules& move = rules.movement;
    if (std::max<int>({move.withWind, move.acrossWind, move.againstWind}) > move.points)
        refuse("movement.points must pay for at least one step in any wind");
    if (rules.leaders.score.legendary < rules.leaders.score.famous)
        refuse("leaders.score.legendary cannot be below leaders.score.famous");
    for (const RollKind kind : valuesOf<RollKind>()) {
        const Amount* amount = amountFor(rules, kind);
        if (amount && (amount->dice > mostDice || amount->sides > mostSides))
            refuse("{} is too much for a loss: the limit is {} dice of {} sides", amount->text(),
                   mostDice, mostSides);
    }
}

} // namespace periplus
