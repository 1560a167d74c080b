#include "ui/diary/publishing.h"

#include "core/game/story.h"
#include "ui/common/aside.h"
#include "ui/common/widgets.h"
#include "ui/forms/form.h"
#include "ui/press/publish.h"

#include <QFileDialog>
#include <QSettings>
#include <QVBoxLayout>

namespace periplus::ui {

void askWhere(const Session& session, QWidget* parent, const QString& title,
              const QStringList& endings, const std::function<void(const Path&)>& save) {
    const QFileInfo campaign(qs(textOf(session.path())));
    auto* dialog = new QFileDialog(parent->window(), title, campaign.absolutePath());
    dialog->setObjectName("where");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const QString& ending : endings)
        filters << QString("%1 (*.%2)").arg(ending.toUpper(), ending);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.front());
    dialog->selectFile(campaign.completeBaseName() + '.' + endings.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(endings.value(filters.indexOf(filter)));
    });
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &session,
        [save](const QString& path) { save(pathFrom(path.toStdString())); }, Qt::QueuedConnection);
    dialog->open();
}

void askToPublish(Session& session, QWidget* parent) {
    Choices<int> years;
    session.attempt([&] {
        for (const Term& term : session.game().ask(&Annals::terms, Span{}))
            if (years.empty() || years.back().second != term.year)
                years.emplace_back(yearText(term.year), term.year);
    });
    if (years.empty()) return;
    auto* fields = new Fields;
    const auto format =
        fields->choice(QObject::tr("As"),
                       Choices<DiaryFormat>{{"A web page, in one file", DiaryFormat::Html},
                                            {"A PDF, to print", DiaryFormat::Pdf},
                                            {"BBCode, for a forum", DiaryFormat::Bbcode},
                                            {"Markdown", DiaryFormat::Md}},
                       DiaryFormat::Html);
    const auto from = fields->choice(QObject::tr("From"), years, years.front().second);
    const auto to = fields->choice(QObject::tr("To"), years, years.back().second);
    const auto dice = fields->tick(QObject::tr("With the dice"));

    QWidget* window = parent->window();
    auto* dialog = new QDialog(window);
    dialog->setObjectName("publishing");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Publish the diary"));
    QPushButton* go =
        withRole(button(QObject::tr("Publish…"), "ok", [dialog] { dialog->accept(); }), "main");
    go->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(fields);
    column->addLayout(row(
        {nullptr, button(QObject::tr("Cancel"), "cancel", [dialog] { dialog->reject(); }), go}));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        const QString ending = format() == DiaryFormat::Bbcode ? "txt" : qs(nameOf(format()));
        askWhere(session, window, dialog->windowTitle(), {ending},
                 [&session, window, as = format(), first = std::min(from(), to()),
                  last = std::max(from(), to()), withDice = dice()](const Path& path) {
                     runAside(
                         session, window, QObject::tr("Publishing…"),
                         [=](Game& game, const Progress& progress) {
                             publish(game, {as, {seasonsOfYears(game, first, last), withDice}},
                                     path, progress);
                         },
                         [&session, path] { Q_EMIT session.wrote(qs(textOf(path))); });
                 });
    });
    dialog->open();
}

void askToSaveMap(Session& session, const Moment& moment, QWidget* parent) {
    askWhere(session, parent, QObject::tr("Save the map"), {"png", "svg"},
             [&session, moment, window = parent->window()](const Path& path) {
                 // The wrecks are those of the whole campaign, so they belong only on the present's
                 // map.
                 const bool wrecks = QSettings().value("wrecks").toBool() &&
                                     moment.term.id.value + 1 >= session.state().now().id.value;
                 runAside(
                     session, window, QObject::tr("Drawing the map…"),
                     [=](Game& game, const Progress&) { saveMap(game, moment, path, wrecks); },
                     [&session, path] { Q_EMIT session.wrote(qs(textOf(path))); });
             });
}

} // namespace periplus::ui
