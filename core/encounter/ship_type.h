#pragma once

#include "core/base/reflect.h"

namespace periplus {

/// From the lightest to the heaviest.
BOOST_DEFINE_ENUM_CLASS(ShipClass, RiverCraft, Bireme, Trireme, Corvus, Quadrireme, Quinquereme,
                        Hexareme, Septireme, Octeres, Enneres, Deceres)
BOOST_DEFINE_ENUM_CLASS(Crew, Ordinary, Expert)
BOOST_DEFINE_ENUM_CLASS(Hull, Standard, Light, Armoured)
/// Of a leader.
BOOST_DEFINE_ENUM_CLASS(Rank, None, Famous, Legendary)

} // namespace periplus
