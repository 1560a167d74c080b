#pragma once

#include "core/base/bounded.h"
#include "core/base/reflect.h"

#include <map>

namespace periplus {

BOOST_DEFINE_ENUM_CLASS(Service, Foot, Horse, Catapult, General)
BOOST_DEFINE_ENUM_CLASS(Armour, Light, Medium, Heavy)
BOOST_DEFINE_ENUM_CLASS(Weapon, Javelin, Axe, Pilum, Sling, Bow, PoleSling, Scorpion, LightCatapult,
                        HeavyCatapult)
/// Formed foot pay to turn, and cannot pass through friends. A war band may go berserk.
BOOST_DEFINE_ENUM_CLASS(Drill, Loose, Formed, WarBand)

/// The class of a unit on land.
struct TroopType {
    Service service = Service::Foot;
    Armour armour = Armour::Light;
    Drill drill = Drill::Loose;
    Bounded<1, 40> move{7}; ///< in inches
    Bounded<0, 20> morale{5};
    Bounded<1, 4> ranks; ///< that fight to the front
    std::optional<Weapon> weapon;

    bool isMounted() const { return service == Service::Horse || service == Service::General; }
};
BOOST_DESCRIBE_STRUCT(TroopType, (), (service, armour, drill, move, morale, ranks, weapon))

using TroopTypes = std::map<std::string, TroopType>;

} // namespace periplus
