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

void validateTable(const SeaBattleRules& battle) {
    if (battle.ratios.empty() || battle.ratios.front() < 1 ||
        std::ranges::adjacent_find(battle.ratios, std::greater_equal()) != battle.ratios.end())
        refuse("sea_battle.ratios must rise, from 1 or more");
    if (battle.rows.size() != battleRows)
        refuse("sea_battle.rows needs {} rows, one for each face of the D10, but has {}",
               battleRows, battle.rows.size());
    for (std::size_t row = 0; row < battleRows; ++row)
        if (battle.rows[row].size() != battle.ratios.size())
            refuse("row {} of sea_battle.rows has {} entries, but there are {} ratios", row + 1,
                   battle.rows[row].size(), battle.ratios.size());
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
    default: return nullptr;
    }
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
    default: return true;
    }
}

void validate(const Rules& rules) {
    validateTable(rules.seaBattle);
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
