#!/usr/bin/env bash
# Starts long-lived workers, one for each task of the array:
#
#   sbatch workers.sbatch URL_FILE [flags of sungka worker]
#
# URL_FILE holds the server's URL with its password, which thus stays out of squeue and ps.
# A worker that is cancelled, preempted or out of time hands its pairs back.
#
#SBATCH --job-name=sungka-worker
#SBATCH --array=1-4
#SBATCH --cpus-per-task=8
#SBATCH --hint=nomultithread
#SBATCH --mem-per-cpu=1200M
#SBATCH --time=1-00:00:00
#SBATCH --requeue
#SBATCH --output=sungka-worker-%A-%a.log
set -euo pipefail

url_file=${1:?give the file that holds the URL of the NATS server}
shift

exec "${SUNGKA:-sungka}" worker --nats "@$url_file" \
    --name "$SLURMD_NODENAME-$SLURM_JOB_ID" \
    --concurrency "$SLURM_CPUS_PER_TASK" --affinity \
    --cache "${TMPDIR:-/tmp}/sungka-files-$UID" "$@"
