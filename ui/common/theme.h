#pragma once

namespace periplus::ui {

enum class Theme { Light, Dark };

/// The player's last choice, or else whichever the desktop is.
Theme rememberedTheme();

/// Sets the style of the whole application.
void applyTheme(Theme theme);

} // namespace periplus::ui
