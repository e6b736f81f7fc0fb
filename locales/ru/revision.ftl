# Changing one's own sheet after Creation, and signing the book.

key-revise = Править анкету
key-revise-name = Имя
key-revise-cases = Падежи
key-revise-portrait = Портрет
key-revise-story = История
key-revise-temper = Характер
key-revise-signature = Подпись в книге
key-sign = Подписать: { $name }
key-unsign = Убрать подпись
revise-menu =
    <b>{ $name }</b> · { $title }
    Что изменить? Характеристики остаются как выпали.
revise-signed = В книге стоит твоя подпись: { $signature }.
revise-name = Напиши новое имя для { GEN($name) }, до { $limit } знаков. О перемене узнают все. Менять имя можно до выборов командира.
revise-portrait = Пришли фото. Сначала увидишь, каким выйдет портрет, и решишь, оставить ли его.
revise-story = Напиши историю { GEN($name) } заново, одним сообщением, до { $limit } знаков. Она заменит прежнюю в анкете и в книге.
revise-temper = Опиши характер { GEN($name) } заново, одним сообщением, до { $limit } знаков.
revise-signature = Книга игры не называет игроков. Если хочешь подписать своего персонажа, напиши имя или псевдоним, до { $limit } знаков. Подпись увидят все, кому попадёт книга.
revise-done = Анкета сохранена. Посмотреть: /me
revise-renamed = { $old } теперь зовётся <b>{ $name }</b>.
route-signature = Подпись в книге
book-signed = Играет { $name }
rebuff-name-is-final = Имя можно менять только до выборов командира.
rebuff-too-many-renamings = Имя можно сменить не больше { $limit } раз за игру.
