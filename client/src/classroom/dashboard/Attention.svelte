<script lang="ts">
  import { teachingText } from '../../i18n/generated/teaching';
  import { minutesAndSeconds } from '../../room/table-clock.svelte';
  import Bars from '../Bars.svelte';
  import { hardestWords, stuckFor } from './stations';
  import type { Teacher } from '../teacher.svelte';

  const MOST_LISTED = 5;

  const { teacher }: { teacher: Teacher } = $props();
  const t = $derived(teachingText.attention);
  const { room, stations } = $derived(teacher);
  const { askedNames, doubted, held } = $derived(teacher.view);
  const plainNames = $derived(askedNames.filter(({ member }) => !doubted.includes(member)));
  const { current, phase } = $derived(teacher.classroom);
  const isFinding = $derived(
    !teacher.roundCard?.kind.makes && stations.some(({ words }) => words.length > 0),
  );
  const stuck = $derived(
    stations
      .filter(({ members }) => phase === 'playing' && members.some((member) => room.member(member).present))
      .flatMap((station) => {
        const time = stuckFor(station, teacher.now, current?.startedAt ?? teacher.now);
        return time === null ? [] : [{ station, time }];
      })
      .sort((one, other) => other.time - one.time)
      .slice(0, MOST_LISTED),
  );
  const hardest = $derived(isFinding ? hardestWords(stations).slice(0, MOST_LISTED) : []);

  function rename(member: number, name: string): void {
    teacher.teach({ type: 'rename', member, name });
  }
  const leftOut = $derived([...new Set(teacher.stations.flatMap((station) => station.leftOut ?? []))]);
</script>

{#snippet request(who: string, text: string, isDoubted: boolean, judge: (allowed: boolean) => void)}
  <li class="stack request">
    <p><span class="hint">{who}</span> <bdi>{text}</bdi></p>
    {#if isDoubted}<p class="hint">{t.doubted}</p>{/if}
    <div class="row">
      <button class="button small grow" onclick={() => judge(true)}>{t.allow}</button>
      <button class="button small grow danger" onclick={() => judge(false)}>{t.refuse}</button>
    </div>
  </li>
{/snippet}

{#if askedNames.length + held.length > 0}
  <section class="card stack urgent" aria-labelledby="to-check">
    <h2 id="to-check">{t.toCheck}</h2>
    <ul class="stack">
      {#each held as { id, member, text } (id)}
        {@render request(t.typed({ name: room.nameOf(member) }), text, false, (allowed) =>
          teacher.teach({ type: 'judge-edit', id, allowed }),
        )}
      {/each}
      {#each askedNames as { member, name } (`${member} ${name}`)}
        {@render request(
          t.wantsName({ name: room.nameOf(member) }),
          name,
          doubted.includes(member),
          (allowed) => rename(member, allowed ? name : room.member(member).name),
        )}
      {/each}
    </ul>
    {#if plainNames.length > 1}
      <button
        class="button small"
        onclick={() => plainNames.forEach(({ member, name }) => rename(member, name))}
      >
        {plainNames.length < askedNames.length ? t.allowPlain({ names: plainNames.length }) : t.allowAll}
      </button>
    {/if}
  </section>
{/if}
{#if stuck.length > 0}
  <section class="card stack" aria-labelledby="stuck">
    <h2 id="stuck">{t.stuck}</h2>
    <ul>
      {#each stuck as { station, time } (station.key)}
        <li class="row spread">
          <bdi class="clip">{teacher.nameOf(station)}</bdi>
          <span class="hint time">
            {(isFinding ? t.noFind : t.notStarted)({ time: minutesAndSeconds(Math.floor(time / 1000)) })}
          </span>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if leftOut.length > 0}<p class="note">{t.leftOut({ labels: leftOut.join(', ') })}</p>{/if}
{#if hardest.length > 0}
  <section class="card stack" aria-labelledby="hardest">
    <h2 id="hardest">{t.hardest}</h2>
    <Bars
      bars={hardest.map(({ label, found, of }) => ({
        label,
        share: found / of,
        amount: teachingText.tables.progress({ score: found, outOf: of }),
      }))}
    />
  </section>
{/if}

<style>
  .urgent {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }

  .request {
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  .request bdi {
    font-weight: 600;
  }

  .time {
    flex: none;
  }
</style>
