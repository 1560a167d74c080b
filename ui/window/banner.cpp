#include "ui/window/banner.h"

#include "ui/common/widgets.h"

#include <QDesktopServices>
#include <QStyle>
#include <QUrl>

namespace periplus::ui {

Banner::Banner()
    : message_(label("")), again_(button(tr("Try again"), "retry", [this] {
          const std::function<void()> retry = retry_;
          dismiss();
          if (retry) retry();
      })) {
    setObjectName("banner");
    setProperty("role", "banner");
    QHBoxLayout* line =
        row({message_, again_, button(tr("Close"), "dismiss", [this] { dismiss(); })});
    line->setStretch(0, 1);
    line->setContentsMargins(14, 6, 10, 6);
    setLayout(line);
    hide();
}

void Banner::say(const QString& message, const std::function<void()>& retry) {
    present("banner", message, tr("Try again"), retry);
}

void Banner::offerFile(const QString& path) {
    present("news", tr("Saved as %1").arg(path), tr("Open it"),
            [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
}

void Banner::present(const char* role, const QString& message, const QString& offer,
                     const std::function<void()>& accept) {
    setProperty("role", role);
    style()->polish(this);
    message_->setText(message);
    retry_ = accept;
    again_->setText(offer);
    again_->setVisible(static_cast<bool>(accept));
    show();
}

void Banner::dismiss() {
    retry_ = {};
    hide();
}

} // namespace periplus::ui
