#pragma once

#include "core/encounter/scale.h"
#include "core/game/table_game.h"

#include <QWidget>

#include <functional>

namespace periplus::ui {

/// One side's losses on the result form: model by model, or in totals. It writes them into `table`,
/// and then calls `edited`.
QWidget* modelsSheet(const Scale& scale, int side, TableGame& table,
                     const std::function<void()>& edited);
QWidget* totalsSheet(const Scale& scale, int side, TableGame& table,
                     const std::function<void()>& edited);

} // namespace periplus::ui
