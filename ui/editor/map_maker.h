#pragma once

#include "core/formats/library.h"

#include <functional>

class QWidget;

namespace periplus::ui {

/// The ways to a map, in the order of their tabs.
enum class MapSource { Seed, Coast, Picture, Azgaar };

/// Opens a dialog in which a map is made. `done` is given it as a scenario, which may have no
/// kingdoms.
void openMapMaker(const Library& library, MapSource first, QWidget* parent,
                  const std::function<void(const Setup&)>& done);

} // namespace periplus::ui
