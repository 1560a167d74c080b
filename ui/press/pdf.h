#pragma once

#include "ui/press/plates.h"

namespace periplus::ui {

/// Told how far the work has got. It may throw, to stop it.
using Progress = std::function<void(int done, int outOf)>;

/// Two columns to a page, under each year's map, after a title page with the contents.
std::string toPdf(const Diary& diary, Plates& plates, const Progress& progress);

} // namespace periplus::ui
