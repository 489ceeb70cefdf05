<script lang="ts">
  import { isBot } from '@gridhall/shared/activities/bots';
  import { showsRivals } from '@gridhall/shared/activities/race/settings';
  import { listed } from '../../../i18n/formats';
  import { raceText as t } from '../../../i18n/generated/race';
  import { roundText } from '../../../i18n/generated/frame';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import type { Runner } from '../runner.svelte';

  const { runner }: { runner: Runner } = $props();
  const { room, table } = $derived(runner);

  function loss(): string | null {
    if (!showsRivals(table.settings, runner.mode)) return t.ending.cutsOffAnyone;
    const others = table.racers.filter(
      ({ member, isFinished }) => !isFinished && !isBot(member) && member !== room.me.id,
    );
    if (others.length === 0) return null;
    return t.ending.cutsOff({
      names: listed(others.map(({ member }) => room.nameOf(member))),
      people: others.length,
    });
  }
</script>

<AskingButton
  class="button small"
  ask={{ ...t.ending.ask, deed: roundText.end }}
  {loss}
  onact={() => room.session.play({ type: 'end' })}
>
  {roundText.end}
</AskingButton>
