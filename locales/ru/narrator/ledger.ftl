# Dice and changes, as they stand under the narrator's lines.

tell-ledger = <i>{ $line }</i>
tell-entry = { $name }: { $changes }
tell-change = { $stat } { $from } → { $to }
tell-change-capped = { $stat } { $from } → { $ceiling } (вышло бы { $to }, но это предел)
tell-die = 1д10: { $die }
tell-roll = 1д10: { $die }, { $modifiers } → { $total }{ $clamped ->
    [yes] { " " }(это край таблицы)
   *[no] { "" }
}
tell-loss-die = потеря 1д10: { $die }
tell-for-training = выучка +1
tell-for-heroism = героизм −1
tell-for-crossing = бегство к врагу +2
tell-for-defeat = поражение −1
tell-threshold = Выход из игры: { $stat } { $threshold } или ниже
tell-victory-heading = <b>{ $side }</b>: Победа { $from } → { $to }
tell-victory = { $side }: Победа { $from } → { $to }

## Gifts and close ones

tell-gift = Дар: { $amount }
tell-generosity = по +1 к Эмпатии и Рассудку за каждые отданные 5
tell-gift-apart = { $name }: дар через линию фронта
tell-tie = Близкие люди: { $bond ->
    [friendship] дружба
    [love] любовь
   *[rivalry] соперничество
}
tell-tie-broken = Связь разорвана
tell-close-bonus = Близкие люди: по +1 к Эмпатии и Рассудку за каждую связь
tell-close-entry = { $entry } (рядом — { $close })
tell-grief = Утрата · { $entry }

## The life choice

tell-climb = «Иду по головам!»
tell-career = «Иду по головам!»: путь наёмника
tell-honest-work = «Честно работаю!»
tell-service = «Честно работаю!»: служба в мирное время
tell-help = «Помогаю людям!»
tell-soldier = «Профессиональный солдат!» · +1 к броскам в бою, +1д10 на выборах командира
tell-care = «Забочусь о здоровье!»
tell-bonds = «Покупаю военные облигации!», +1 к Победе за каждые 5
tell-drink = «Пью, чтобы забыть...», по 1д10 на Здоровье, Благополучие и Рассудок: { $health }, { $wealth }, { $sanity }

## The event before the war

tell-fortune = { $roll } — { $fortune ->
    [injury] травма или болезнь
    [upheaval] потрясения
    [bad_streak] чёрная полоса
    [heartbreak] разбитое сердце
    [kind_people] добрые люди
    [stability] стабильность
   *[boom] дела в гору, всё вдвое
}
tell-routine-dice = Скучные будни · 1д10: { $dice }

## After the war

tell-debt = Расплата: по −2 к Рассудку и Эмпатии за каждую казнь
tell-echo = { $roll } — { $echo ->
    [meeting] встреча с бывшим врагом
    [memories] нахлынули воспоминания
    [old_wounds] старые раны
    [hard_times] трудные времена
   *[new_life] новая жизнь
}
tell-murder = Эмпатия −5 или ниже: встреча кончается убийством

## Leaving play

fate-exit = { $exit ->
    [starved] умер{ g-la } от голода и холода
    [succumbed] умер{ g-la }{ $cause ->
        [wounds] { " " }от ран
        [camp] { " " }в лагере для пленных
        [exhaustion] { " " }от истощения
        [illness] { " " }после болезни
       *[unknown] { "" }
    }
    [mad] лишил{ g-sya } рассудка
    [unfeeling] стал{ g-a } изгоем
    [imprisoned] сел{ g-a } в тюрьму за убийство
    [shot] расстрелян{ g-a } за побег
    [killed_in_battle] погиб{ g-la } в бою
    [killed_in_rear] погиб{ g-la } в тылу
    [executed] { $g ->
    [female] казнена
   *[male] казнён
} в плену
   *[murdered] убит{ g-a } после войны
}

## Command

tell-vote = { $name } — { $total } ({ $terms })
tell-vote-training = выучка 1д10: { $die }
tell-vote-bid = деньги: { $bid }
tell-vote-lots = жребий при равенстве: { $dice }
tell-stood-back = { $other } { $o ->
    [many] стоят
   *[other] стоит
} выше, но компьютер и отсутствующие уступают командование тем, кто за столом.

## Orders and the tribunal

tell-stance = { $stance ->
    [heroic] Героически: 2д10 к Победе, −1 к броску в бою
   *[careful] Осторожно: 1д10 к Победе
}
tell-flight = { $roll } · для побега нужно 6
tell-bribe = Взятка
tell-shooting = Расстрел своего · { $name }

## The battle

tell-feat-careful = { $name } — 1д10: +{ $die }
tell-feat-heroic = { $name } — героизм, 2д10: +{ $die } +{ $second }
tell-feat-camp = { $name } в лагере, а не в бою — 1д10: −{ $die }
tell-feat-release = { $name } на свободе — 1д10: −{ $die }
tell-feat-cooperation = { $name } сотрудничает — 1д10: +{ $die }
tell-hit = { $roll } — { $hit ->
    [killed] наповал
    [captured] плен
    [exposed] смертельная опасность
    [wounded] ранение
   *[unhurt] ни царапины
}
tell-wound = Рана, 1д10: { $die }
tell-no-help = Без помощи, { $roll }
tell-refusal = Отказ в помощи
tell-toll = Цена боя: −2 к Эмпатии или Рассудку{ $fallen ->
    [0] { "" }
   *[other] , а ещё −2 к Рассудку за каждого павшего товарища
}

## The rear

tell-hardship = Тыл, { $roll } — { $hardship ->
    [killed] гибель
    [exhausted] истощение
    [broken] потрясение
   *[ruined] лишения
}
tell-safe-dice = Тыл, 1д10: { $dice } — без потерь

## Prisoners

tell-mercy = Милосердие: отряду по +1 к Эмпатии и Рассудку
tell-camp = Лагерь
tell-execution = Участие в казни, расплата после войны · { $name }
tell-volley = Участие в казни: +2 к Рассудку сейчас, расплата после войны
tell-score = Победа: { $a } { $first }, { $b } { $second }{ $drawn ->
    [no] { " " }· у проигравших −1 к броску после войны
   *[yes] { "" }
}
