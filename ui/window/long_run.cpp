#include "ui/window/long_run.h"

#include "ui/common/aside.h"

namespace periplus::ui {

void playSeasons(Session& session, int seasons, QWidget* parent) {
    runAside(session, parent, QObject::tr("The computer is playing…"),
             [seasons](Game& game, const Progress& progress) {
                 game.advance(seasons, [&](int played) {
                     try {
                         progress(played, seasons);
                         return true;
                     } catch (const Stopped&) {
                         return false;
                     }
                 });
             });
}

} // namespace periplus::ui
