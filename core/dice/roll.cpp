#include "core/dice/roll.h"

namespace periplus {

RollGroup groupOf(RollKind kind) {
    using enum RollKind;
    switch (kind) {
    case Wind: return RollGroup::Wind;
    case Storm:
    case Shore:
    case RockyWrecks:
    case ModerateWrecks:
    case GoodWrecks:
    case OpenSeaWrecks:
    case TransportWrecks: return RollGroup::Storm;
    case Quarters:
    case Discovered:
    case DrivenOff:
    case DrivenOffWithArmy:
    case Destroyed: return RollGroup::Winter;
    case SeaBattle:
    case VictorLosses:
    case LoserTransports:
    case CaughtTransports: return RollGroup::Battle;
    case RamOrDie:
    case Classis:
    case Galley:
    case Scruby: return RollGroup::Hexes;
    default: break;
    }
    if (kind >= Diplomacy) return RollGroup::Cards;
    if (kind >= Supply && kind <= StartingPlace) return RollGroup::Land;
    return kind == LeaderFate || kind == Free || (kind >= NewScore && kind <= Succession)
               ? RollGroup::Leader
               : RollGroup::Court;
}

} // namespace periplus
