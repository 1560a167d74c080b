#include "ui/diary/photograph_strip.h"

#include "core/base/algorithm.h"
#include "ui/common/widgets.h"
#include "ui/paint/ink.h"
#include "ui/press/photographs.h"

#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QtConcurrentRun>

namespace periplus::ui {
namespace {

constexpr QSize thumbnail(110, 80);

} // namespace

PhotographStrip::PhotographStrip(Session& session, std::vector<int> stored)
    : session_(session), stored_(std::move(stored)) {
    setObjectName("photographs");
    setAccessibleName(tr("Photographs"));
    setViewMode(QListView::IconMode);
    setMovement(QListView::Static);
    setWrapping(false);
    setIconSize(thumbnail);
    setFixedHeight(thumbnail.height() + 24);
    refresh();
}

void PhotographStrip::refresh() {
    clear();
    const auto show = [this](const Photograph& photograph) {
        addItem(new QListWidgetItem(QPixmap::fromImage(imageOf(photograph, thumbnail * 2)), {}));
    };
    session_.attempt([&] {
        for (const int id : stored_) show(session_.game().ask(&Annals::photograph, id));
    });
    for (const Photograph& photograph : added_) show(photograph);
    if (parentWidget() || count() == 0) setVisible(count() > 0);
}

void PhotographStrip::add(const QStringList& paths) {
    using Read = std::variant<Photograph, std::string>;
    ++reading_;
    window()->setCursor(Qt::BusyCursor);
    QtConcurrent::run([paths] {
        std::vector<Read> all;
        for (const QString& path : paths) {
            try {
                all.emplace_back(importPhotograph(pathFrom(path.toStdString())));
            } catch (const std::exception& error) {
                all.emplace_back(error.what());
            }
        }
        return all;
    }).then(this, [this](const std::vector<Read>& all) {
        for (const Read& read : all)
            std::visit(
                Overloaded{[this](const Photograph& photograph) { added_.push_back(photograph); },
                           [this](const std::string& failure) { Q_EMIT failed(qs(failure)); }},
                read);
        refresh();
        if (--reading_ > 0) return;
        window()->unsetCursor();
        Q_EMIT settled();
    });
}

void PhotographStrip::add(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    add(paths);
}

QPushButton* PhotographStrip::makeAddButton() {
    return button(tr("Add photographs…"), "addPhotographs", [this] {
        add(QFileDialog::getOpenFileNames(
            window(), tr("Add photographs"), {},
            tr("Pictures (*.jpg *.jpeg *.png *.webp *.tif *.tiff *.gif *.bmp);;All files (*)")));
    });
}

QPushButton* PhotographStrip::makeDropButton() {
    QPushButton* drop = button(tr("Take it out"), "dropPhotograph", [this] {
        const int chosen = currentRow();
        if (chosen < 0) return;
        if (chosen < countOf(stored_))
            stored_.erase(stored_.begin() + chosen);
        else
            added_.erase(added_.begin() + (chosen - countOf(stored_)));
        refresh();
    });
    drop->hide();
    connect(this, &QListWidget::currentRowChanged, drop,
            [drop](int chosen) { drop->setVisible(chosen >= 0); });
    return drop;
}

} // namespace periplus::ui
